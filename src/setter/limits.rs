//! Running a task and, when a repair fails, finding out which of the setter's limits is in the way.

use crate::engine::{
    Budget, Error, ErrorKind, Grade, Limit, Ops, Options, Puzzle, Symmetry, Task, Work,
};

impl Puzzle {
    /// `run`, with a failure to repair traced to its causes.
    pub fn perform(&self, task: Task, options: &Options, work: &mut Work) -> Result<Self, Error> {
        self.run(task, options, work).map_err(|error| {
            if !matches!(
                *error.kind,
                ErrorKind::TooManyGivens { .. } | ErrorKind::LocksInTheWay(..)
            ) {
                return error;
            }
            let limits = self.limits_in_the_way(task, options, work);
            if limits.is_empty() {
                return error;
            }
            ErrorKind::LimitsInTheWay(Box::new(error.clone()), limits).at(error.cells)
        })
    }

    /// Each is shown to be in the way by a run that succeeds without it.
    fn limits_in_the_way(&self, task: Task, options: &Options, work: &mut Work) -> Vec<Limit> {
        let mut run_without = |lift: fn(&mut Options)| {
            let mut looser = options.clone();
            lift(&mut looser);
            if looser == *options {
                return None;
            }
            work.attempt(Budget::BRIEF, |work| self.run(task, &looser, work)).ok().flatten()
        };
        let givens = run_without(|looser| looser.max_givens = None);
        let limits = [
            givens.map(|done| Limit::Givens { needed: done.given_count() }),
            run_without(|looser| looser.ceiling = looser.ceiling.max(Grade::Expert))
                .map(|_| Limit::Ceiling(options.ceiling)),
            run_without(|looser| looser.symmetry = Symmetry::None)
                .map(|_| Limit::Symmetry(options.symmetry)),
            run_without(|looser| looser.ops = looser.ops.union(Ops::BASIC))
                .map(|_| Limit::Ops(options.ops)),
            run_without(|looser| (looser.targets, looser.max_target) = (Vec::new(), None))
                .map(|_| Limit::Targets),
        ];
        limits.into_iter().flatten().collect()
    }
}
