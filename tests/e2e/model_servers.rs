//! The ways in which real servers, proxies and networks differ.

use serde_json::{Value, json};

use crate::home::*;
use crate::mock::{Mock, response};

const FILE: &str = "2026-03-02.txt";
const TALK: &str = "Ana: Then we go with Postgres.\nBo: Good, we already run it.\nAna: Right.\nBo: Fine.\n";

fn answer() -> String {
    json!({"items": [{"line": 1, "quote": "we go with Postgres", "kind": "decision", "text": "Use Postgres"}]})
        .to_string()
}

fn ending(stop: &str, content: Value) -> String {
    response("200 OK", json!({"choices": [{"finish_reason": stop, "message": {"content": content}}]}))
}

/// In the shape of every provider at once.
fn good() -> String {
    let message = json!({"content": answer()});
    response(
        "200 OK",
        json!({"choices": [{"message": message}], "message": message, "content": [{"type": "text", "text": answer()}]}),
    )
}

fn error(head: &str, message: &str) -> String {
    response(head, json!({"error": {"message": message}}))
}

fn using(provider: &str, url: &str, more: &[&str]) -> Home {
    let home = Home::new();
    home.write(FILE, format!("{TALK}{}", "Ana: Right.\nBo: Fine.\n".repeat(4)));
    home.ok(&[&["extractor", "set", provider, "--model", "m", "--url", url], more].concat());
    home
}

fn extract(home: &Home, env: &[(&str, &str)]) -> Run {
    let mut command = home.command(&["extract", FILE]);
    command.envs(env.iter().copied());
    finish(command, "")
}

#[track_caller]
fn assert_reads(home: &Home, env: &[(&str, &str)]) -> Run {
    let run = extract(home, env);
    assert!(run.out.contains("Use Postgres"), "{run:?}");
    run
}

fn ollama_facts(tokens: usize) -> Value {
    json!({"/api/show": {"model_info": {"general.architecture": "qwen3", "qwen3.context_length": tokens}}})
}

#[test]
fn the_reply_is_capped_by_the_servers_own_context_or_by_the_setting() {
    let llama = json!({"/props": {"default_generation_settings": {"n_ctx": 9000}}});
    let vllm =
        json!({"/v1/models": {"data": [{"id": "other", "max_model_len": 600}, {"id": "m", "max_model_len": 6000}]}});
    for (provider, facts, flags, cap) in [
        ("openai", llama.clone(), &[][..], 3000),
        ("openai", llama, &["--context", "12000"], 4000),
        ("openai", vllm, &[], 2000),
        ("openai", json!({}), &[], 10_922),
        ("openai", json!({}), &["--context", "400000"], 32_000),
        ("anthropic", json!({}), &[], 32_000),
    ] {
        let mock = Mock::telling(facts, vec![good()]);
        assert_reads(&using(provider, &mock.url, flags), &[]);
        let (_, body) = &mock.requests()[0];
        assert_eq!((&body["max_tokens"], body.get("max_completion_tokens")), (&json!(cap), None));
    }
    assert!(Home::new().refused(&["extractor", "set", "claude", "--context", "32"]).contains("4096"));
}

#[test]
fn the_context_decides_whether_a_meeting_is_sent_whole() {
    for (tokens, is_whole) in [(8192, false), (131_072, true)] {
        let mock = Mock::telling(json!({"/props": {"default_generation_settings": {"n_ctx": tokens}}}), vec![good()]);
        let home = using("openai", &mock.url, &[]);
        home.write(
            FILE,
            format!("{TALK}{}", "Ana: That is how it went last year.\nBo: So I have heard.\n".repeat(700)),
        );
        assert_reads(&home, &[]);
        assert_eq!(mock.requests().len() == 1, is_whole);
    }
}

#[test]
fn every_field_is_required_only_of_a_server_that_may_insist() {
    let (llama, openai) =
        (json!({"/props": {"default_generation_settings": {"n_ctx": 9000}}}), "/response_format/json_schema/schema");
    for (provider, facts, schema, is_strict) in [
        ("openai", json!({}), openai, true),
        ("openai", llama, openai, false),
        ("ollama", json!({}), "/format", false),
        ("anthropic", json!({}), "/output_config/format/schema", false),
    ] {
        let mock = Mock::telling(facts, vec![good()]);
        assert_reads(&using(provider, &mock.url, &[]), &[]);
        let item = mock.requests()[0].1.pointer(schema).unwrap()["properties"]["items"]["items"].clone();
        let required = item["required"].as_array().unwrap().len();
        assert_eq!(required == item["properties"].as_object().unwrap().len(), is_strict, "{provider}");
    }
}

#[test]
fn ollama_is_given_its_context_and_does_not_think_even_behind_v1() {
    for (provider, path, most, flags, context) in [
        ("ollama", "", 8192, &[][..], 8192),
        ("ollama", "", 262_144, &[], 32_768),
        ("ollama", "", 262_144, &["--context", "65536"], 65_536),
        ("openai", "/v1", 16_384, &[], 16_384),
    ] {
        let mock = Mock::telling(ollama_facts(most), vec![good()]);
        assert_reads(&using(provider, &format!("{}{path}", mock.url), flags), &[]);
        let (head, body) = &mock.requests()[0];
        assert!(head.starts_with("post /api/chat "), "{head}");
        assert_eq!(body["options"], json!({"num_ctx": context, "num_predict": context / 3}));
        assert_eq!(body["think"], false);
    }
}

#[test]
fn a_refused_cap_is_given_up_and_the_meeting_is_not_halved() {
    for (provider, words, then) in [
        (
            "openai",
            "maximum context length is 8000 tokens, and you requested 900 in the messages, 10922 in the completion",
            None,
        ),
        ("openai", "Unsupported parameter: 'max_tokens'", None),
        ("anthropic", "max_tokens: 32000 > 8192", Some(&json!(8192))),
    ] {
        let mock = Mock::start(vec![error("400 Bad", words), good()]);
        assert_reads(&using(provider, &mock.url, &[]), &[]);
        let [(_, first), (_, second)] = &mock.requests()[..] else { panic!("{words}") };
        assert_eq!((&first["messages"], second.get("max_tokens")), (&second["messages"], then));
    }
}

#[test]
fn an_overflow_is_told_in_the_servers_words() {
    let mock = Mock::start(vec![error("400 Bad", "exceeds the context size of 2048")]);
    assert!(extract(&using("openai", &mock.url, &[]), &[]).err.contains("2048"));
}

#[test]
fn blocks_of_content_and_an_unknown_ending_are_read_if_the_answer_is_whole() {
    let (front, back) = (answer()[..20].to_owned(), answer()[20..].to_owned());
    let thought = json!({"type": "thinking", "thinking": [{"type": "text", "text": "{\"items\": []}"}]});
    let blocks = json!([thought, {"type": "text", "text": front}, {"type": "text", "text": back}]);
    for reply in [ending("stop", blocks), ending("eos", answer().into())] {
        assert_reads(&using("openai", &Mock::start(vec![reply]).url, &[]), &[]);
    }
    let mock = Mock::start(vec![ending("abort", front.into())]);
    assert!(extract(&using("openai", &mock.url, &[]), &[]).err.contains("stopped early: abort"));
}

#[test]
fn a_dropped_connection_is_tried_again() {
    let mock = Mock::start(vec!["HTTP/1.1 2".into(), good()]);
    assert!(assert_reads(&using("openai", &mock.url, &[]), &[]).err.contains("dropped the connection"));
}

#[test]
fn a_proxy_that_was_asked_for_is_never_bypassed() {
    let (server, proxy) = (Mock::start(vec![good()]), Mock::start(vec![error("403 No", "")]));
    // canon takes this for another machine, yet a direct connection would reach the mock.
    let home = using("anthropic", &server.url.replace("127.0.0.1", "0.0.0.0"), &[]);
    let socks = proxy.url.replace("http://", "socks5://me:secret@");
    let run = extract(&home, &[("ALL_PROXY", &socks)]);
    assert!(run.err.contains("proxy in ALL_PROXY") && !run.err.contains("secret"), "{run:?}");
    assert_eq!(extract(&home, &[("ALL_PROXY", &socks), ("HTTP_PROXY", &proxy.url)]).code, 2);
    assert!(proxy.requests()[0].0.starts_with("connect 0.0.0.0:") && server.requests().is_empty());
    #[cfg(target_os = "linux")]
    assert_reads(&home, &[("ALL_PROXY", &socks), ("NO_PROXY", "0.0.0.0")]);
    assert_reads(&using("anthropic", &server.url, &[]), &[("ALL_PROXY", &socks)]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_certificate_that_the_system_trusts_is_trusted() {
    use rustls::pki_types::pem::PemObject;
    use rustls::pki_types::{CertificateDer, PrivateKeyDer};

    let keys = Home::empty();
    let order = "req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -subj /CN=in-house \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    assert_eq!(finish(keys.program("openssl", &order.split(' ').collect::<Vec<_>>()), "").code, 0);
    let certificate = keys.work.join("cert.pem");
    #[expect(deprecated, reason = "the provider that canon itself is built with")]
    let provider = rustls::crypto::ring::default_provider();
    let config =
        rustls::ServerConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions().unwrap();
    let config = config.with_no_client_auth().with_single_cert(
        vec![CertificateDer::from_pem_file(&certificate).unwrap()],
        PrivateKeyDer::from_pem_file(keys.work.join("key.pem")).unwrap(),
    );
    let config = std::sync::Arc::new(config.unwrap());
    let secure = move |stream| rustls::StreamOwned::new(rustls::ServerConnection::new(config.clone()).unwrap(), stream);
    let mock = Mock::over(secure, json!({}), vec![good()]);
    let home = using("anthropic", &mock.url.replace("http:", "https:"), &[]);
    let run = extract(&home, &[]);
    assert!(run.err.contains("SSL_CERT_FILE") && !run.err.contains("is running"), "{run:?}");
    assert_reads(&home, &[("SSL_CERT_FILE", certificate.to_str().unwrap())]);
}

#[test]
fn the_watcher_keeps_a_meeting_while_the_model_is_down_but_not_one_that_it_refuses() {
    let down =
        [error("503 Down\r\nretry-after: 900", ""), error("401 No", ""), error("404 No", ""), error("404 No", "")];
    let mock = Mock::start([&down[..], &[good(), ending("content_filter", "".into())]].concat());
    let home = using("openai", &mock.url, &[]);
    let passes =
        |count| (0..count).map(|_| home.json(&["watch", "--once", "--settle", "0"])).reduce(|_, last| last).unwrap();
    home.write("canon/inbox/good.txt", TALK);
    assert!(text(&passes(down.len())["failed"][0]).contains("stays in the inbox"));
    assert_eq!(
        (passes(1)["ingested"].take(), home.json(&["status"])["parked"].take()),
        (json!(["good.txt"]), json!(0))
    );
    home.write("canon/inbox/refused.txt", TALK.replace("Postgres", "Oracle"));
    passes(3);
    assert_eq!(home.json(&["status"])["parked"], 1);
}
