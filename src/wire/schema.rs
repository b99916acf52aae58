//! Schemas that utoipa's derive cannot express.

use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};

/// Gives a type the named schema that `$schema` builds.
macro_rules! has_schema {
    ($type:ty, $schema:expr) => {
        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $schema.into()
            }
        }

        impl utoipa::ToSchema for $type {}
    };
}
pub(super) use has_schema;

pub(super) fn integer(minimum: u8, maximum: u8) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(minimum)).maximum(Some(maximum))
}

pub(super) fn nine(items: impl Into<RefOr<Schema>>) -> ArrayBuilder {
    ArrayBuilder::new().items(items.into()).min_items(Some(9)).max_items(Some(9))
}

/// A string that is one of `names`.
pub(crate) fn one_of_names(names: impl IntoIterator<Item = &'static str>) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names))
}

/// A string whose values a later release may add to, which an `enum` would make generated clients refuse.
pub(super) fn open_string(about: &str, names: impl IntoIterator<Item = &'static str>) -> ObjectBuilder {
    let names: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    let description = format!("{about} Later releases may add to these values: {}.", names.join(", "));
    ObjectBuilder::new().schema_type(Type::String).description(Some(description))
}
