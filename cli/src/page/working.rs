//! Long work, as the page is told of it each time that it asks for the state.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use canon_app::{Progress, Work};
use canon_text::Message;

/// Its title, and how much is done of how much.
type Task = Mutex<(Message, [u64; 2])>;

/// Remarks are advice on commands, and are left out.
#[derive(Default)]
pub struct Working(Mutex<Vec<Weak<Task>>>);

struct Running(Arc<Task>);

impl Working {
    /// The latest work that still runs and can tell how far it has come.
    pub fn now(&self) -> Option<(Message, [u64; 2])> {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let read = |task: Arc<Task>| task.lock().unwrap_or_else(PoisonError::into_inner).clone();
        all.iter().rev().filter_map(Weak::upgrade).map(read).find(|(_, [_, total])| *total > 0)
    }
}

impl Progress for Working {
    fn begin(&self, work: Message) -> Box<dyn Work> {
        let (mut all, task) =
            (self.0.lock().unwrap_or_else(PoisonError::into_inner), Arc::new(Mutex::new((work, [0; 2]))));
        all.retain(|task| task.strong_count() > 0);
        all.push(Arc::downgrade(&task));
        Box::new(Running(task))
    }
}

impl Work for Running {
    fn advance(&self, done: u64, total: u64) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).1 = [done, total];
    }
}
