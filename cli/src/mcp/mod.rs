//! The MCP server. Its tools read their arguments, call a use, and answer in English.
//!
//! Invariant: no tool approves, and none reads a file outside the store.

mod arguments;
mod project;
mod tools;
mod wording;

use std::path::PathBuf;

use canon_app::{Failure, Host, Result};
use rmcp::handler::server::tool::ToolCallContext;
use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, GetPromptRequestParams, GetPromptResponse, GetPromptResult,
    Implementation, ListPromptsResult, PaginatedRequestParams, Prompt, PromptMessage, Role, ServerCapabilities,
    ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt, tool_handler};

use self::tools::Server;

const INSTRUCTIONS: &str = "canon holds what this team decided and why. Only a `valid` decision binds. Query it before \
    relying on a choice. You can propose; only a person approves.";
const PROMPT: &str = "take-minutes";

/// Serves the store at or above `start`, or else the client's project's, until standard input closes.
pub fn serve(host: Host, start: PathBuf) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    runtime.block_on(async {
        match (Server { host, start }).serve(rmcp::transport::stdio()).await {
            Ok(running) => running.waiting().await.map(drop).map_err(Failure::outside),
            Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(Failure::outside(error)),
        }
    })
}

#[tool_handler]
impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().enable_prompts().build())
            .with_server_info(Implementation::new("canon", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        call: RequestContext<RoleServer>,
    ) -> Reply<CallToolResponse> {
        let server = Self { start: project::start(&self.host, &self.start, &call).await, host: self.host.clone() };
        Self::tool_router().call(ToolCallContext::new(&server, request, call)).await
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

type Reply<T> = Result<T, ErrorData>;
