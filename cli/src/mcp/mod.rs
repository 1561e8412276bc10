//! The MCP server. Only this file knows the protocol.
//!
//! Invariant: no tool approves, and none reads a file outside the store.

mod definitions;
mod tools;

use canon_log::Store;
use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, GetPromptRequestParams,
    GetPromptResponse, GetPromptResult, Implementation, ListPromptsResult, ListToolsResult, PaginatedRequestParams,
    Prompt, PromptMessage, Role, ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};

use crate::failure::{Failure, Result};
use crate::ui::harmless;

const INSTRUCTIONS: &str = "canon holds what this team decided and why. Only a `valid` decision binds. Query it before \
    relying on a choice. You can propose; only a person approves.";
const PROMPT: &str = "take-minutes";

/// It keeps nothing but the way to the store, so each call sees what has been approved since the last.
struct Server {
    find_store: Box<dyn Fn() -> Result<Store> + Send + Sync>,
}

pub fn serve(find_store: impl Fn() -> Result<Store> + Send + Sync + 'static) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    runtime.block_on(async {
        match (Server { find_store: Box::new(find_store) }).serve(rmcp::transport::stdio()).await {
            Ok(running) => running.waiting().await.map(drop).map_err(Failure::plain),
            Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(Failure::plain(error)),
        }
    })
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().enable_prompts().build())
            .with_server_info(Implementation::new("canon", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Reply<ListToolsResult> {
        let tool = |definition: definitions::Definition| {
            let hints = ToolAnnotations::new().open_world(false);
            let hints = if definition.writes { hints.destructive(false) } else { hints.read_only(true) };
            Tool::new(definition.name, definition.about, definition.input.as_object().cloned().unwrap_or_default())
                .with_annotations(hints)
        };
        Ok(ListToolsResult::with_all_items(definitions::all().map(tool).into())
            .with_ttl_ms(0)
            .with_cache_scope(CacheScope::Private))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Reply<CallToolResponse> {
        let Some(definition) = definitions::all().into_iter().find(|tool| tool.name == request.name) else {
            return Err(ErrorData::invalid_params(format!("there is no tool \"{}\"", request.name), None));
        };
        let agent = context.client_info().map_or_else(|| "agent".into(), |client| client.name);
        let arguments = request.arguments.unwrap_or_default().into();
        let text = |text: String| vec![ContentBlock::text(harmless(&text))];
        Ok(match (self.find_store)().and_then(|store| (definition.run)(tools::Call { store, agent }, arguments)) {
            Ok(answer) => CallToolResult::success(text(answer)),
            Err(failure) => CallToolResult::error(text(failure.to_string())),
        }
        .into())
    }

    async fn list_prompts(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Reply<ListPromptsResult> {
        let prompts =
            vec![Prompt::new(PROMPT, Some("Take the minutes of the transcripts that wait in the inbox"), None)];
        Ok(ListPromptsResult::with_all_items(prompts).with_ttl_ms(0).with_cache_scope(CacheScope::Private))
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Reply<GetPromptResponse> {
        if request.name != PROMPT {
            return Err(ErrorData::invalid_params(format!("there is no prompt \"{}\"", request.name), None));
        }
        let text = format!(
            "Call `context` for the records, and `read_transcript` for the meetings that wait. Read each to its end, then pass \
             its items to `submit_minutes` instead of replying with them, and tell the user to run `canon review`.\n\n{}",
            canon_minutes::MINUTE_TAKING
        );
        Ok(GetPromptResult::new(vec![PromptMessage::new_text(Role::User, text)]).into())
    }
}

type Reply<T> = std::result::Result<T, ErrorData>;
