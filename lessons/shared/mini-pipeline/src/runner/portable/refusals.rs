//! What cannot run on a Beam runner is refused before the job starts. `docs/runners.md` lists it.

use portable_runner::Engine;

use super::Role;
use super::plan::{Exit, Plan, running};
use crate::Error;
use crate::time::{Kind, Shape};

pub fn spelled_out(refusal: &Error) -> String {
    let (transform, place) = (&refusal.transform, refusal.applied_at);
    format!(
        "{transform} at {place} cannot run there: {}",
        refusal.message
    )
}

/// Finds what no runner can do, and the types that lack a coder, before anything is started.
pub fn check(plan: &Plan) -> Result<(), Error> {
    for (index, node) in running(&plan.nodes) {
        if let Some(what) = plan.only_local.get(&index) {
            let message = format!("only the local runner has {what}; choose that runner");
            return Err(plan.error(index, message));
        }
        let is_after = |node| plan.after_job.contains(node);
        if is_after(&index) && !plan.writes.contains(&index) && !node.inputs.iter().all(is_after) {
            let message = "on a Beam runner, files are put in place after the job, so their paths \
                cannot meet other collections; go on in a second pipeline";
            return Err(plan.error(index, message.to_owned()));
        }
    }
    for root in plan.roots() {
        for exit in plan.stage(root).exits {
            match exit {
                Exit::Combine(node) => _ = plan.combine(node)?,
                Exit::State(node) => _ = plan.stateful(node)?,
                _ => _ = plan.coder(plan.feeding(exit))?,
            }
        }
    }
    plan.target
        .map_or(Ok(()), |target| plan.coder(target).map(drop))
}

/// Whether a step sets timers shows only when it runs, so this is the one refusal that a worker makes.
pub const TIMERS: &str = "this runner fires a stream's timers at other moments than the local \
    runner, so a test cannot compare the results; look at them with `grader run`";

/// Finds what this runner would get wrong. Beam lets a runner fire panes at moments of its own, so
/// a test, which expects the local runner's panes, is refused more.
pub fn check_for(engine: Engine, plan: &Plan, in_test: bool) -> Result<(), Error> {
    let (mut has_groups, mut scripts) = (false, 0);
    for root in plan.roots().filter(|&root| plan.node(root).is_stream) {
        if let Some(Role::Stateful(_, windowing)) = plan.role(root) {
            let message = if engine == Engine::Prism && windowing.shape != Shape::Global {
                "Prism hands a stream's stateful step the elements of expired windows, whose \
                state is gone; keep the state in the global window, or choose flink"
            } else if engine == Engine::Flink && in_test && windowing.lateness > 0 {
                "Flink holds back the watermark behind a stateful step until a window's allowed \
                lateness is over, so a test cannot compare the panes; look at them with `grader run`"
            } else {
                continue;
            };
            return Err(plan.error(root, message.to_owned()));
        }
        let Some(Role::Combine(combine, windowing)) = plan.role(root) else {
            if plan.node(root).inputs.is_empty() {
                let script = plan.listed(root)?;
                has_groups |= script.has_groups();
                scripts += 1;
                let message = if engine == Engine::Flink && script.waits() {
                    "Flink cannot advance the processing time of a `TestStream`; choose prism or local"
                } else if engine == Engine::Prism && scripts > 1 {
                    "Prism takes only one `TestStream`; choose flink or local"
                } else if in_test && scripts > 1 {
                    "a Beam runner plays several `TestStream`s in no set order, so a test cannot \
                    compare their panes; choose local"
                } else {
                    continue;
                };
                return Err(plan.error(root, message.to_owned()));
            }
            continue;
        };
        let (is_prism, trigger) = (engine == Engine::Prism, windowing.trigger);
        let fires_early = trigger.kind != Kind::Watermark || trigger.parts[0].kind != Kind::Never;
        let has_more_panes = fires_early || windowing.lateness > 0;
        let message = if is_prism && windowing.merges {
            "Prism cannot merge the session windows of a stream; choose flink"
        } else if !in_test || combine.is_view {
            continue;
        } else if is_prism && has_more_panes {
            "Prism fires early and late panes at other moments than the local runner, so a test \
            cannot compare them; choose flink, or look at them with `grader run`"
        } else if windowing.merges && windowing.lateness > 0 {
            "this runner may mark the pane of a late session as on time, so a test cannot compare \
            its panes; look at them with `grader run`"
        } else if has_groups
            && (super::time::waits_for_several(trigger) || fires_early && windowing.merges)
        {
            "this runner fires an `AfterCount` in the middle of elements that arrive \
            together, so a test cannot compare its panes; look at them with `grader run`"
        } else {
            continue;
        };
        return Err(plan.error(root, message.to_owned()));
    }
    Ok(())
}
