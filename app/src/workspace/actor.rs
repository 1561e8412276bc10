//! Who acts. Whether a person is here is decided in this file and nowhere else.

use canon_log::{Policy, Via};

/// The way by which someone reaches canon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    Terminal,
    /// A script that says it is one, and gives a verdict without being asked.
    Script,
    Page,
    /// A tool call, which is always an agent's.
    Tool,
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub name: String,
    pub front: Front,
    /// Whether canon was started on a terminal that it can ask on.
    pub at_terminal: bool,
    /// Whether an agent seems to have started it. That is a hint, and proves nothing.
    pub seems_an_agent: bool,
}

impl Actor {
    /// An agent that calls a tool, by the name that its client gave.
    pub fn agent(name: impl Into<String>) -> Self {
        Self { name: name.into(), front: Front::Tool, at_terminal: false, seems_an_agent: true }
    }

    /// Some agents run commands on a terminal. Once agents are set up, a terminal alone no longer shows a person.
    pub fn is_person(&self, policy: Policy) -> bool {
        self.at_terminal && (!self.seems_an_agent || policy == Policy::Explicit)
    }

    /// Whether a verdict from here is a person's. Under `explicit` a page will do, whatever started it.
    pub fn may_give_verdicts(&self, policy: Policy) -> bool {
        self.is_person(policy) || (self.front == Front::Page && policy == Policy::Explicit)
    }

    /// Whether the policy changes who this is taken for, and so has to be read.
    pub(crate) fn depends_on_policy(&self) -> bool {
        match self.front {
            Front::Terminal => self.at_terminal && self.seems_an_agent,
            Front::Page => !self.at_terminal || self.seems_an_agent,
            Front::Script | Front::Tool => false,
        }
    }

    /// What a record says of the way.
    pub(crate) fn via(&self, policy: Policy) -> Via {
        match self.front {
            Front::Page => Via::Page,
            Front::Script => Via::Script,
            Front::Terminal if self.is_person(policy) => Via::Terminal,
            Front::Terminal if !self.seems_an_agent => Via::Script,
            Front::Terminal | Front::Tool => Via::Agent,
        }
    }
}
