//! A spinner, or a bar where the size of the work is known. Work that ends within a second shows neither.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use canon_app::Work;
use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

pub struct Bar {
    bar: ProgressBar,
    /// Dropping the sender stops the thread that draws.
    drawing: Option<(Sender<()>, JoinHandle<()>)>,
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

impl Bar {
    pub fn start(bars: &MultiProgress, title: String) -> Self {
        bars.set_draw_target(ProgressDrawTarget::stderr());
        let bar = ProgressBar::hidden().with_style(style("{spinner} {msg} {elapsed}")).with_message(title);
        let ((alive, ended), bars, shown) = (mpsc::channel(), bars.clone(), bar.clone());
        let draw = move || {
            if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let shown = bars.add(shown);
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    shown.tick();
                }
                shown.finish_and_clear();
                bars.remove(&shown);
            }
        };
        Self { bar, drawing: std::thread::Builder::new().spawn(draw).ok().map(|thread| (alive, thread)) }
    }
}

/// Takes the bars off the screen until more work starts.
pub fn hide(bars: &MultiProgress) {
    let _ = bars.clear();
    bars.set_draw_target(ProgressDrawTarget::hidden());
}

impl Work for Bar {
    fn advance(&self, done: u64, total: u64) {
        if self.bar.length() != Some(total) {
            self.bar.set_style(style("{msg} {bar:24} {percent}% {eta}"));
            self.bar.set_length(total);
        }
        self.bar.set_position(done);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.drawing.take() {
            drop(alive);
            let _ = thread.join();
        }
    }
}
