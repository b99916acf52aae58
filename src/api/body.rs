//! Receives a request's body, within limits on its size, its time and the memory of all bodies together.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header::{self, HeaderMap};
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::app::State;
use crate::wire::{Code, Problem, quoted};

const KIB: usize = 1024;
const SINGLE_LIMIT: usize = 64 * KIB;
const BATCH_LIMIT: usize = 4 * KIB * KIB;

/// Every body may hold this much, which is plenty for one grid.
const OWN_ROOM: usize = 8 * KIB;

/// What all bodies together may hold beyond that.
const SHARED_ROOM: usize = 8 * BATCH_LIMIT;

pub(super) struct BodyLimits {
    timeout: Duration,
    room: Arc<Semaphore>,
}

impl BodyLimits {
    pub(super) fn new(timeout: Duration) -> Self {
        Self { timeout, room: Arc::new(Semaphore::new(SHARED_ROOM)) }
    }
}

/// A whole body of at most `LIMIT` bytes.
#[derive(Default)]
pub(super) struct Body<const LIMIT: usize = SINGLE_LIMIT> {
    bytes: Vec<u8>,
    room: Option<OwnedSemaphorePermit>,
}

pub(super) type BatchBody = Body<BATCH_LIMIT>;

impl<const LIMIT: usize> Deref for Body<LIMIT> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

impl<const LIMIT: usize> FromRequest for Body<LIMIT> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            Self::check_headers(request.headers())?;
            let limits = &request.app_data::<Data<State>>().ok_or_else(Problem::internal)?.body_limits;
            tokio::time::timeout(limits.timeout, Self::receive(payload, limits)).await.unwrap_or_else(|_| {
                let detail = format!("body: did not arrive within {:?}; send it again", limits.timeout);
                Err(Code::Timeout.because(detail))
            })
        })
    }
}

impl<const LIMIT: usize> Body<LIMIT> {
    fn check_headers(headers: &HeaderMap) -> Result<(), Problem> {
        let text_of = |name| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
        if let Some(coding) = text_of(header::CONTENT_ENCODING).filter(|coding| is_compression(coding)) {
            let detail = format!("Content-Encoding: is {}; send the body uncompressed", quoted(&coding));
            return Err(Code::InvalidParameter.because(detail));
        }
        match text_of(header::CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok()) {
            Some(length) if length > LIMIT as u64 => Err(Self::too_large()),
            _ => Ok(()),
        }
    }

    async fn receive(mut payload: Payload, limits: &BodyLimits) -> Result<Self, Problem> {
        let mut body = Self::default();
        while let Some(chunk) = payload.next().await {
            let broken = |_| Code::InvalidJson.because("body: broke off, or its chunks are malformed");
            body.append(&chunk.map_err(broken)?, limits)?;
        }
        Ok(body)
    }

    fn append(&mut self, chunk: &[u8], limits: &BodyLimits) -> Result<(), Problem> {
        let length = self.bytes.len() + chunk.len();
        if length > LIMIT {
            return Err(Self::too_large());
        }
        if length > OWN_ROOM {
            let more = Arc::clone(&limits.room).try_acquire_many_owned(chunk.len() as u32).map_err(|_| {
                Code::Overloaded.because("too many large bodies are being handled; try again shortly")
            })?;
            match &mut self.room {
                Some(room) => room.merge(more),
                None => self.room = Some(more),
            }
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }

    fn too_large() -> Problem {
        Code::TooLarge.because(match LIMIT {
            BATCH_LIMIT => format!("body: is over {} MiB; split the batch", LIMIT / KIB / KIB),
            _ => format!("body: is over {} KiB; only /solve/batch takes more", LIMIT / KIB),
        })
    }
}

/// Some HTTP libraries put the character set into `Content-Encoding`.
fn is_compression(coding: &str) -> bool {
    !["", "identity", "utf-8"].iter().any(|plain| coding.eq_ignore_ascii_case(plain))
}
