//! How well estimates match times.

/// Spearman's rank correlation. Ties share their mean rank.
pub fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// The median of the errors, each as a share of the real time.
pub fn median_error(estimates: &[f64], times: &[f64]) -> f64 {
    let errors = estimates.iter().zip(times).map(|(estimate, time)| (estimate - time).abs() / time);
    median(&errors.collect::<Vec<_>>())
}

pub fn median(values: &[f64]) -> f64 {
    let sorted = sorted(values);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let sorted = sorted(values);
    let below = |value| sorted.partition_point(|&other| other < value) as f64;
    let above = |value| (sorted.len() - sorted.partition_point(|&other| other <= value)) as f64;
    values.iter().map(|&value| (below(value) - above(value)) / 2.0).collect()
}

fn sorted(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_correlation_sees_only_the_order() {
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[1.0, 10.0, 1000.0]), 1.0);
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[9.0, 8.0, 0.0]), -1.0);
    }

    #[test]
    fn ties_share_their_mean_rank() {
        assert_eq!(centred_ranks(&[7.0, 5.0, 7.0, 9.0]), [0.0, -1.5, 0.0, 1.5]);
    }

    #[test]
    fn errors_are_shares_of_the_real_time() {
        assert_eq!(median_error(&[150.0, 75.0], &[100.0, 100.0]), 0.375);
    }
}
