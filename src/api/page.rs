//! Serves the play page, whose files are compiled into the binary.

use std::sync::LazyLock;

use actix_web::http::header::{self, EntityTag};
use actix_web::{HttpRequest, HttpResponse, guard, web};
use sha2::{Digest, Sha256};

use super::embedded;

/// The page loads its own files and calls this API, and nothing else. Trusted Types make the
/// browser refuse to turn any string into markup.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        vec![$(File::new($name, include_str!(concat!("page/", $name)))),*]
    };
}

static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    embed![
        "index.html",
        "actions/findings.js",
        "actions/hints.js",
        "actions/links.js",
        "actions/moves.js",
        "actions/puzzles.js",
        "actions/request.js",
        "api.js",
        "icon.svg",
        "language/de.js",
        "language/duration.js",
        "language/en.js",
        "language/index.js",
        "main.js",
        "model/clock.js",
        "model/game.js",
        "model/grid.js",
        "model/history.js",
        "model/lesson.js",
        "model/storage.js",
        "model/store.js",
        "style/board.css",
        "style/controls.css",
        "style/layout.css",
        "style/theme.css",
        "view/board.js",
        "view/controls.js",
        "view/dom.js",
        "view/keyboard.js",
        "view/message.js",
        "view/overlay.js",
        "view/settings.js",
        "view/status.js",
    ]
});

/// Registers the page at `/` and its files under `/page/`.
pub(super) fn configure(config: &mut web::ServiceConfig) {
    // An unknown name falls through to the application's own 404.
    let is_known = guard::fn_guard(|context| File::at(context.head().uri.path()).is_some());
    config
        .service(web::resource("/").get(serve).head(serve))
        .service(web::resource("/page/{file:.*}").guard(is_known).get(serve).head(serve));
}

async fn serve(request: HttpRequest) -> Option<HttpResponse> {
    let file = File::at(request.path())?;
    let headers = [
        // The names stay the same from release to release, so a browser must ask each time.
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    Some(embedded::file(&request, file.tag.clone(), &headers, file.media_type(), file.text.into()))
}

struct File {
    name: &'static str,
    text: &'static str,
    tag: EntityTag,
}

impl File {
    fn new(name: &'static str, text: &'static str) -> Self {
        let tag = EntityTag::new_strong(format!("{:.16x}", Sha256::digest(text)));
        Self { name, text, tag }
    }

    /// The document is served at `/` alone, since its relative addresses work only from there.
    fn at(path: &str) -> Option<&'static Self> {
        let (document, others) = FILES.split_first()?;
        if path == "/" {
            return Some(document);
        }
        let name = path.strip_prefix("/page/")?;
        others.iter().find(|file| file.name == name)
    }

    fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        }
    }
}
