//! The page's messages, in a form that a few lines of script can fill in.

use canon_text::{Language, catalogue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use serde_json::{Map, Value, json};

/// Each message is a list of texts, of `{variable}`, and of `{variable, choices}` with the default choice under `*`.
pub fn all(language: Language) -> Value {
    let source = catalogue::source(language, "page").unwrap_or_default();
    let resource = fluent_syntax::parser::parse_runtime(source.as_str()).unwrap_or_else(|(read, _)| read);
    let message = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => Some((message.id.name.to_string(), parts(message.value.as_ref()?)?)),
        _ => None,
    };
    json!({ "language": language, "messages": resource.body.iter().filter_map(message).collect::<Map<_, _>>() })
}

/// `None` if it needs more, such as a particle. The server words such a message itself, from the area `serve`.
fn parts(pattern: &Pattern<&str>) -> Option<Value> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(json!(value)),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => Some(json!({ "variable": id.name })),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => Some(
                json!({ "variable": id.name, "choices": variants.iter().map(choice).collect::<Option<Map<_, _>>>()? }),
            ),
            _ => None,
        },
    };
    pattern.elements.iter().map(part).collect()
}

fn choice(variant: &Variant<&str>) -> Option<(String, Value)> {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
    Some((if variant.default { "*" } else { key }.into(), parts(&variant.value)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scripts_can_fill_in_every_message_of_the_page() {
        for &language in Language::ALL {
            let (words, source) = (all(language), catalogue::source(language, "page").unwrap());
            for (code, _) in
                source.lines().filter(|line| line.starts_with("page")).filter_map(|line| line.split_once(' '))
            {
                assert!(words["messages"][code].is_array(), "{language}: {code}");
            }
        }
        let count = json!({ "variable": "count" });
        let choices = json!({ "one": [count, " answer"], "*": [count, " answers"] });
        assert_eq!(
            all(Language::English)["messages"]["page-answers"],
            json!([{ "variable": "count", "choices": choices }])
        );
    }
}
