//! The service under too much load, and under load for long.

use std::path::Path;

use crate::Outcome;
use crate::server::Server;
use crate::wrk::Load;

const MAX_P99_MS: f64 = 100.0;
const MAX_MEMORY_MIB: f64 = 128.0;

const SOAK_ROUNDS: usize = 10;
const SOAK_REQUESTS_A_ROUND: u64 = 300_000;
const MAX_GROWTH_MIB: f64 = 8.0;

/// The flood ignores `Retry-After`: a refused connection asks again at once.
pub fn overload(hardest: &Path) -> Outcome {
    let server = Server::ours(&[])?;
    let load =
        |request, connections| Load { request, puzzles: hardest, connections, seconds: 20 }.start(&server);
    let flood = load("POST /explain", 100)?;
    let probes = ["POST /solve", "GET /health"].map(|request| (request, load(request, 2)));

    let flood = flood.finish()?;
    let answered = flood.requests - flood.refused;
    println!(
        "POST /explain, 100 connections: {answered} answered, {} refused, {} lost",
        flood.refused, flood.lost
    );
    let mut within_bounds = flood.lost == 0;
    for (request, probe) in probes {
        let probe = probe?.finish()?.all_succeeded()?;
        println!(
            "{request}: {} answered, p50 {:.2} ms, p99 {:.2} ms",
            probe.requests, probe.p50_ms, probe.p99_ms
        );
        within_bounds &= probe.p99_ms < MAX_P99_MS;
    }
    let peak = server.peak_resident_mib()?;
    println!("Peak memory: {peak:.1} MiB");
    if within_bounds && peak < MAX_MEMORY_MIB {
        return Ok(());
    }
    Err(format!("expected no lost request, a p99 under {MAX_P99_MS} ms and under {MAX_MEMORY_MIB} MiB")
        .into())
}

/// Every route and some errors at once. Each time wrk stops, it also leaves jobs without their clients.
pub fn soak(puzzles: &Path) -> Outcome {
    let server = Server::ours(&[])?;
    let mix = [
        ("POST /solve", 32),
        ("POST /check", 16),
        ("POST /hint", 4),
        ("POST /rate", 1),
        ("POST /explain", 1),
        ("POST /puzzles?difficulty=random", 1),
        ("POST /solve/batch", 1),
        ("POST /solve?unknown", 8),
        ("GET /nothing", 8),
        ("GET /metrics", 1),
    ];
    println!("| Requests | Memory, MiB |\n|---|---|");
    let (mut requests, mut memory) = (0, Vec::new());
    for round in 1..=SOAK_ROUNDS as u64 {
        while requests < round * SOAK_REQUESTS_A_ROUND {
            let loads = mix.map(|(request, connections)| {
                Load { request, puzzles, connections, seconds: 3 }.start(&server)
            });
            for load in loads {
                let figures = load?.finish()?;
                if figures.lost > 0 {
                    return Err(format!("{} requests got no answer", figures.lost).into());
                }
                requests += figures.requests;
            }
        }
        memory.push(server.resident_mib()?);
        println!("| {requests} | {:.1} |", memory[memory.len() - 1]);
    }
    let highest = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    let growth = highest(&memory) - highest(&memory[..SOAK_ROUNDS / 3]);
    if growth < MAX_GROWTH_MIB { Ok(()) } else { Err(format!("memory grew by {growth:.1} MiB").into()) }
}
