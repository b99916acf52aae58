//! Swagger UI, from files in the binary. Every URL is relative, so it works under a path prefix.

use std::borrow::Cow;
use std::sync::Arc;

use actix_web::http::header::{self, EntityTag};
use actix_web::web::{Bytes, Path};
use actix_web::{HttpRequest, HttpResponse};
use utoipa_swagger_ui::Config;

use super::embedded;

pub(super) async fn redirect() -> HttpResponse {
    HttpResponse::PermanentRedirect().insert_header((header::LOCATION, "swagger-ui/")).finish()
}

pub(super) async fn file(request: HttpRequest, name: Path<String>) -> HttpResponse {
    let config = Config::from("../openapi.json")
        .use_base_layout()
        .try_it_out_enabled(true)
        .display_request_duration(true)
        // By default the page sends the document's address to an outside validator.
        .validator_url("none");
    let Ok(Some(file)) = utoipa_swagger_ui::serve(&name, Arc::new(config)) else {
        return HttpResponse::NotFound().finish();
    };
    let tag = EntityTag::new_weak(format!("{}-{}", env!("CARGO_PKG_VERSION"), file.bytes.len()));
    let bytes = match file.bytes {
        Cow::Borrowed(bytes) => Bytes::from_static(bytes),
        Cow::Owned(bytes) => bytes.into(),
    };
    embedded::file(
        &request,
        tag,
        &[(header::CACHE_CONTROL, "public, max-age=3600")],
        &file.content_type,
        bytes,
    )
}
