use std::borrow::Cow;

/// The text without its byte order mark.
pub fn decode(text: &[u8]) -> Cow<'_, [u8]> {
    Cow::Borrowed(text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(text))
}
