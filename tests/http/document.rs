//! The OpenAPI document.

use serde_json::{Value, json};

use crate::server::{Server, binary};

const COMMITTED: &str = include_str!("../../openapi/openapi.json");

fn document() -> Value {
    serde_json::from_str(COMMITTED).unwrap()
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Each operation with its method and path.
fn operations(document: &Value) -> impl Iterator<Item = (String, &String, &Value)> {
    entries(&document["paths"]).flat_map(|(path, item)| {
        entries(item).map(move |(method, operation)| (method.to_uppercase(), path, operation))
    })
}

#[test]
fn the_committed_document_is_the_one_that_is_printed_and_served() {
    let printed = String::from_utf8(binary().arg("openapi").output().unwrap().stdout).unwrap();
    assert!(printed.lines().eq(COMMITTED.lines()), "run: cargo run -- openapi > openapi/openapi.json");
    assert_eq!(Server::start().get("/openapi.json").answer(), document());
}

#[test]
fn every_example_works_and_is_counted_under_its_route() {
    let (server, document) = (Server::start(), document());
    for (method, path, operation) in operations(&document) {
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let query: String = parameters
            .filter_map(|parameter| {
                Some(format!("{}={}&", parameter["name"].as_str()?, parameter.get("example")?))
            })
            .collect();
        let examples = entries(&operation["requestBody"]["content"]).map(|(_, content)| &content["example"]);
        let mut bodies: Vec<_> =
            examples.map(|body| body.as_str().map_or(body.to_string(), str::to_owned)).collect();
        bodies.resize(bodies.len().max(1), String::new());
        for body in &bodies {
            let reply = server.ask(&format!("{method} {path}?{query}"), &[], body);
            assert_eq!(reply.status, 200, "{path}: {}", reply.text());
        }
        assert!(
            server.metric(&format!(r#"http_requests_total{{route="{path}",status="200"}}"#)) > 0.0,
            "{path}"
        );
    }
}

#[test]
fn every_operation_parameter_response_and_field_is_described() {
    let document = document();
    let is_described = |value: &Value| value["description"].as_str().is_some_and(|text| !text.is_empty());
    for (_, path, operation) in operations(&document) {
        assert!(is_described(operation), "{path}");
        assert!(entries(&operation["responses"]).all(|(_, response)| is_described(response)), "{path}");
        for parameter in operation["parameters"].as_array().into_iter().flatten() {
            assert!(is_described(parameter) && parameter["in"] == "query", "{parameter}");
            assert!(!parameter["schema"].to_string().contains("null"), "{parameter}");
        }
    }
    for (name, schema) in entries(&document["components"]["schemas"]) {
        assert!(is_described(schema), "{name}");
        for (field, schema) in entries(&schema["properties"]) {
            assert!(
                schema.to_string().contains("description") || schema["$ref"].is_string(),
                "{name}.{field}"
            );
        }
    }
}

#[test]
fn a_grid_has_its_bounds_and_a_success_requires_all_its_fields() {
    let schemas = &document()["components"]["schemas"];
    let (grid, row) = (&schemas["Grid"], &schemas["Grid"]["items"]);
    assert_eq!([&grid["minItems"], &grid["maxItems"], &row["minItems"], &row["maxItems"]], [&json!(9); 4]);
    assert_eq!(row["items"], json!({"type": "integer", "minimum": 0, "maximum": 9}));
    for (name, schema) in
        entries(schemas).filter(|(name, _)| !name.ends_with("Request") && *name != "Problem")
    {
        assert_eq!(
            schema["required"].as_array().map_or(0, Vec::len),
            entries(&schema["properties"]).count(),
            "{name}"
        );
    }
    assert_eq!(schemas["Problem"]["required"], json!(["type", "title", "status", "detail", "code"]));
    for open in ["Code", "Technique"] {
        assert_eq!((&schemas[open]["type"], schemas[open].get("enum")), (&json!("string"), None));
    }
}
