//! Work off the window's thread. Nothing polls: a job asks for a repaint when it has news.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use egui::Context;

use crate::engine::{Budget, Cancel};

/// Progress and parts are shown no more often than this.
const NEWS_INTERVAL: Duration = Duration::from_millis(50);

/// A job that panicked, or could not start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Something went wrong inside Cagewright: {cause}")]
pub struct Crash {
    pub cause: String,
}

impl Crash {
    pub fn from_panic(panic: &(dyn Any + Send)) -> Self {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or_else(|| panic.downcast_ref::<&str>().copied());
        Self { cause: message.unwrap_or("no cause was given").into() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    /// Zero until the work says.
    pub total: usize,
}

impl Progress {
    pub fn fraction(self) -> f32 {
        self.done as f32 / self.total.max(1) as f32
    }
}

/// Work that ends in a `T`, and may hand over parts of type `P` as it goes. Dropping it cancels it.
pub struct Job<T, P = ()> {
    result: Receiver<Result<T, Crash>>,
    parts: Receiver<P>,
    progress: Arc<Mutex<Progress>>,
    cancel: Cancel,
}

/// The working thread's side of a job.
pub struct Worker<P = ()> {
    parts: Sender<P>,
    progress: Arc<Mutex<Progress>>,
    cancel: Cancel,
    ctx: Context,
}

impl<T: Send + 'static, P: Send + 'static> Job<T, P> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Worker<P>) -> T + Send + 'static) -> Self {
        let ((finish, result), (send, parts)) = (channel(), channel());
        let job = Self { result, parts, progress: Arc::default(), cancel: Cancel::default() };
        let worker = Worker {
            parts: send,
            progress: Arc::clone(&job.progress),
            cancel: job.cancel.clone(),
            ctx: ctx.clone(),
        };
        let fail = finish.clone();
        #[cfg(test)]
        super::harness::count_jobs(ctx, |jobs| jobs.started += 1);
        let started = thread::Builder::new().name("job".into()).spawn(move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&worker)));
            if finish.send(result.map_err(|panic| Crash::from_panic(&*panic))).is_ok() {
                worker.ctx.request_repaint();
            }
            #[cfg(test)]
            super::harness::count_jobs(&worker.ctx, |jobs| jobs.ended += 1);
        });
        if let Err(error) = started {
            let _ = fail.send(Err(Crash { cause: error.to_string() }));
            ctx.request_repaint();
        }
        job
    }
}

impl<T, P> Job<T, P> {
    /// The result, once. Every part was sent before it, so read `parts` after this.
    pub fn finished(&self) -> Option<Result<T, Crash>> {
        self.result.try_recv().ok()
    }

    /// The parts that have come since the last call.
    pub fn parts(&self) -> impl Iterator<Item = P> {
        self.parts.try_iter()
    }

    pub fn progress(&self) -> Progress {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn cancel_flag(&self) -> Cancel {
        self.cancel.clone()
    }

    /// Asks the work to stop. Its result still comes.
    pub fn cancel(&self) {
        self.cancel.cancel();
    }
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The result of the job in the slot, if it has ended. The slot is then empty.
pub fn take_finished<T>(slot: &mut Option<Job<T>>) -> Option<Result<T, Crash>> {
    let result = slot.as_ref()?.finished()?;
    *slot = None;
    Some(result)
}

impl<P> Worker<P> {
    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// A budget that ends when the job is cancelled.
    pub fn budget(&self, work: u64) -> Budget {
        Budget::new(work).cancelled_by(&self.cancel)
    }

    pub fn report(&self, done: usize, total: usize) {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = Progress { done, total };
        self.ctx.request_repaint_after(NEWS_INTERVAL);
    }

    pub fn send(&self, part: P) {
        if self.parts.send(part).is_ok() {
            self.ctx.request_repaint_after(NEWS_INTERVAL);
        }
    }
}

/// A result that carries the question it answers, so that a stale one cannot be read.
pub struct Query<K, T, P = ()>(Option<Asked<K, T, P>>);

struct Asked<K, T, P> {
    key: K,
    job: Job<T, P>,
    parts: Vec<P>,
    result: Option<Result<T, Crash>>,
}

impl<K, T, P> Default for Query<K, T, P> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static, P: Send + 'static> Query<K, T, P> {
    /// The answer for `key`, or `None` while `work` is finding it. A new key cancels the old work.
    pub fn ask(
        &mut self,
        ctx: &Context,
        key: &K,
        work: impl FnOnce(&K, &Worker<P>) -> T + Send + 'static,
    ) -> Option<&Result<T, Crash>> {
        self.0.take_if(|asked| asked.key != *key);
        let asked = self.0.get_or_insert_with(|| {
            let own = key.clone();
            let job = Job::spawn(ctx, move |worker| work(&own, worker));
            Asked { key: key.clone(), job, parts: Vec::new(), result: None }
        });
        if asked.result.is_none() {
            asked.result = asked.job.finished();
            asked.parts.extend(asked.job.parts());
        }
        asked.result.as_ref()
    }

    /// The last question.
    pub fn key(&self) -> Option<&K> {
        self.0.as_ref().map(|asked| &asked.key)
    }

    /// What the work on the last question has sent so far.
    pub fn parts(&self) -> &[P] {
        self.0.as_ref().map_or(&[], |asked| &asked.parts)
    }

    /// Of the work on the last question.
    pub fn progress(&self) -> Progress {
        self.0.as_ref().map(|asked| asked.job.progress()).unwrap_or_default()
    }

    /// What `ask` last gave, if that was for this key.
    pub fn answer(&self, key: &K) -> Option<&Result<T, Crash>> {
        self.0.as_ref().filter(|asked| asked.key == *key)?.result.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait<T>(mut poll: impl FnMut() -> Option<T>) -> T {
        loop {
            match poll() {
                Some(result) => return result,
                None => thread::yield_now(),
            }
        }
    }

    #[test]
    fn a_panic_becomes_an_error() {
        let job: Job<()> = Job::spawn(&Context::default(), |_| panic!("out of {}", "cheese"));
        assert_eq!(wait(|| job.finished()), Err(Crash { cause: "out of cheese".into() }));
    }

    #[test]
    fn dropping_a_job_cancels_it() {
        let (stopped, has_stopped) = channel();
        let job: Job<_> = Job::spawn(&Context::default(), move |worker| {
            wait(|| worker.cancel().is_cancelled().then_some(()));
            stopped.send(())
        });
        drop(job);
        assert_eq!(has_stopped.recv_timeout(Duration::from_secs(60)), Ok(()));
    }

    #[test]
    fn a_query_never_answers_an_old_question() {
        let (ctx, mut query) = (Context::default(), Query::<_, _>::default());
        for key in [3, 4, 3] {
            assert_eq!(query.answer(&key), None);
            assert_eq!(wait(|| query.ask(&ctx, &key, |key, _| key * 2).cloned()), Ok(key * 2));
        }
    }
}
