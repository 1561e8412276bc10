//! What each path does. GET only reads.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{Method, Uri};
use axum::response::Response;
use axum::routing::{MethodRouter, get, post};
use axum::{Extension, Json, Router};
use canon_app::{Failure, FailureKind, Result};
use canon_minutes::MAX_BYTES;
use canon_text::{Language, msg};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::refusal::Refusal;
use super::request::{Capped, Params, Posted};
use super::visit::{Page, Visit};
use super::{
    acts, assets, browse, changes, history, home, meeting, models, queue, setup, unsent, verdicts, words, writes,
};

type Reply = Result<Json<Value>, Refusal>;

pub fn router(page: Arc<Page>) -> Router {
    Router::new()
        .route("/api/words", get(async |Extension(language)| Json(words::all(language))))
        .route("/api/state", read(browse::state))
        .route("/api/queue", read(queue::read))
        .route("/api/query", read(browse::query))
        .route("/api/topics", read(browse::topics))
        .route("/api/topic", read(browse::topic))
        .route("/api/records", read(browse::records))
        .route("/api/meetings", read(meeting::list))
        .route("/api/minutes", read(meeting::minutes))
        .route("/api/source", read(meeting::source))
        .route("/api/approve", write(verdicts::approve))
        .route("/api/reject", write(verdicts::reject))
        .route("/api/edit", write(writes::edit))
        .route("/api/rename", write(writes::rename))
        .route("/api/promote", write(writes::promote))
        .route("/api/add", write(writes::add))
        .route("/api/prompt", read(meeting::prompt))
        .route("/api/again", write(writes::read_again))
        .route("/api/closeout", write(meeting::close_out))
        .route("/api/compare", write(changes::compare))
        .route("/api/conflicts", read(changes::pairs))
        .route("/api/settle", write(changes::settle))
        .route("/api/said", write(changes::propose_said))
        .route("/api/meaning", work(changes::meaning_on))
        .route("/api/meaning-off", write(changes::meaning_off))
        .route("/api/unsent", read(unsent::read).merge(work(unsent::keep)))
        .route("/api/ingest", post(ingest))
        .route("/api/models", read(models::list))
        .route("/api/model-due", post(is_model_due))
        .route("/api/try-model", write(models::trial))
        .route("/api/choose-model", write(models::choose))
        .route("/api/decline-model", write(models::decline))
        .route("/api/topic-list", read(browse::topic_list))
        .route("/api/home", read(home::summary))
        .route("/api/agenda", read(home::agenda))
        .route("/api/digest", read(home::digest))
        .route("/api/check", work(home::check))
        .route("/api/history", read(history::list))
        .route("/api/record", read(history::record))
        .route("/api/last-approval", read(history::last_approval))
        .route("/api/nearest", work(acts::nearest))
        .route("/api/act", write(acts::act))
        .route("/api/resolve", write(acts::resolve))
        .route("/api/redate", write(acts::redate))
        .route("/api/remove", write(acts::remove))
        .route("/api/start", get(async |State(page): State<Arc<Page>>| Json(setup::offer(&page))).post(start))
        .route("/api/settings", read(setup::read).merge(write(setup::configure)))
        .route("/api/name", write(setup::name))
        .route("/api/import", post(import))
        .method_not_allowed_fallback(file)
        .fallback(file)
        .with_state(page)
}

fn read<T: DeserializeOwned + Send + 'static>(route: fn(&Visit, T) -> Result<Value>) -> MethodRouter<Arc<Page>> {
    get(move |State(page), Extension(language), Params(asked)| answer(page, language, move |visit| route(visit, asked)))
}

fn write<T: DeserializeOwned + Send + 'static>(route: fn(&Visit, T) -> Result<Value>) -> MethodRouter<Arc<Page>> {
    post(move |State(page), Extension(language), Posted(body)| change(page, language, move |visit| route(visit, body)))
}

/// For what takes a body, and changes nothing in the store.
fn work<T: DeserializeOwned + Send + 'static>(route: fn(&Visit, T) -> Result<Value>) -> MethodRouter<Arc<Page>> {
    post(move |State(page), Extension(language), Posted(body)| answer(page, language, move |visit| route(visit, body)))
}

async fn start(State(page): State<Arc<Page>>, Posted(team): Posted<setup::Team>) -> Reply {
    apart(move || setup::start(&page, team)).await
}

async fn import(
    State(page): State<Arc<Page>>,
    Extension(language): Extension<Language>,
    Params(holding): Params<setup::Holding>,
    Capped(bytes): Capped<MAX_BYTES>,
) -> Reply {
    change(page, language, move |visit| setup::import(visit, holding, &bytes)).await
}

async fn ingest(
    State(page): State<Arc<Page>>,
    Extension(language): Extension<Language>,
    upload: Result<Params<writes::Upload>, Refusal>,
    Capped(bytes): Capped<MAX_BYTES>,
) -> Reply {
    let Params(upload) = upload?;
    change(page, language, move |visit| writes::ingest(visit, upload, bytes.into())).await
}

async fn is_model_due(
    State(page): State<Arc<Page>>,
    Extension(language): Extension<Language>,
    Params(upload): Params<writes::Upload>,
    Capped(bytes): Capped<MAX_BYTES>,
) -> Reply {
    answer(page, language, move |visit| Ok(models::is_due(visit, upload.name, bytes.into()))).await
}

async fn file(method: Method, uri: Uri) -> Result<Response, Refusal> {
    let path = uri.path().trim_start_matches('/');
    assets::find(path).filter(|_| method == Method::GET).ok_or_else(|| {
        let problem = msg!("serve-no-route", method = method.as_str(), path);
        Refusal(Failure::new(problem, msg!("serve-reload")).of_kind(FailureKind::NotFound))
    })
}

async fn answer(
    page: Arc<Page>,
    language: Language,
    route: impl FnOnce(&Visit) -> Result<Value> + Send + 'static,
) -> Reply {
    apart(move || {
        let reviewer = page.reviewer().clone();
        route(&page.visit(&reviewer, language)?)
    })
    .await
}

/// On a thread of its own: the store blocks, and a model can take minutes over a transcript.
async fn apart(route: impl FnOnce() -> Result<Value> + Send + 'static) -> Reply {
    let crashed = |_| Failure::new(msg!("serve-failed"), msg!("serve-failed-hint")).of_kind(FailureKind::Io);
    Ok(Json(tokio::task::spawn_blocking(route).await.map_err(crashed)??))
}

async fn change(
    page: Arc<Page>,
    language: Language,
    route: impl FnOnce(&Visit) -> Result<Value> + Send + 'static,
) -> Reply {
    // On the route's own thread, which runs to its end even if the browser hangs up.
    answer(page.clone(), language, move |visit| {
        let outcome = route(visit);
        page.latest.forget();
        outcome
    })
    .await
}
