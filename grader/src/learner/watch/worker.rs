//! Grades in the background. Only the newest job is wanted, and starting one cancels the last.

use super::Event;
use crate::course::{Course, Lesson};
use crate::grade::verdict::Verdict;
use crate::grade::{
    self, Author, Dependencies, Freshness, LessonGrader, Observer, Scratch, Sources, Standing,
    process,
};
use crate::learner::progress::{Progress, Snapshot};
use crate::learner::{check, mistakes};
use crate::text;
use anyhow::{Result, ensure};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

/// The wanted job, once the watch has ended.
const NONE: u64 = u64::MAX;

/// Lessons go by their place in the course.
pub enum Job {
    Grade(usize, Vec<u8>),
    CheckAll,
    /// The example's output and clippy's advice, for an answer that passed.
    Extras(usize, Vec<u8>),
    /// The lesson's known mistakes, and then the extras that this job has cancelled.
    Mistakes(usize, Vec<u8>),
}

pub enum News {
    Activity(String),
    Graded {
        index: usize,
        verdict: Verdict,
        freshness: Freshness,
        is_solution: bool,
    },
    CheckedAll,
    Fault(String),
    Example(String),
    Advice(String),
    Mistakes(String),
}

pub struct Worker {
    wanted: Arc<AtomicU64>,
    grading: Sender<(u64, Job)>,
    extras: Sender<(u64, Job)>,
}

impl Worker {
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        course: &'scope Course,
        seed: Option<u64>,
        events: &Sender<Event>,
    ) -> Self {
        let wanted = Arc::new(AtomicU64::new(0));
        // One job after another, so that each finds the scratch folder of the last, and its cache.
        let queue = |set_up: fn()| {
            let (sender, jobs) = mpsc::channel();
            let (wanted, events) = (Arc::clone(&wanted), events.clone());
            scope.spawn(move || {
                set_up();
                for (number, job) in jobs {
                    let run = Run {
                        course,
                        seed,
                        number,
                        wanted: &wanted,
                        events: &events,
                    };
                    run.perform(job);
                }
            });
            sender
        };
        Self {
            grading: queue(|| ()),
            extras: queue(process::lower_priority),
            wanted,
        }
    }

    pub fn cancel(&self) {
        self.wanted.fetch_add(1, Ordering::SeqCst);
        process::tick_now();
    }

    pub fn begin(&self, job: Job) {
        self.cancel();
        let queue = match job {
            Job::Extras(..) | Job::Mistakes(..) => &self.extras,
            _ => &self.grading,
        };
        queue.send((self.wanted.load(Ordering::SeqCst), job)).ok();
    }

    pub fn wants(&self, number: u64) -> bool {
        self.wanted.load(Ordering::SeqCst) == number
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.wanted.store(NONE, Ordering::SeqCst);
        process::tick_now();
    }
}

struct Run<'a> {
    course: &'a Course,
    seed: Option<u64>,
    number: u64,
    wanted: &'a AtomicU64,
    events: &'a Sender<Event>,
}

impl Run<'_> {
    fn perform(&self, job: Job) {
        if self.wanted.load(Ordering::SeqCst) != self.number {
            return;
        }
        let last_step = Mutex::new(String::new());
        let announce = |event: grade::Event| {
            self.go_on(event)?;
            let step = match event {
                grade::Event::Building(name) => {
                    format!("building {}, once", name.unwrap_or("the course"))
                }
                grade::Event::Compiling(lesson) | grade::Event::Running(lesson) => {
                    format!("grading {}", lesson.id)
                }
            };
            let mut last_step = last_step.lock().expect("no holder of this lock panics");
            if *last_step != step {
                last_step.clone_from(&step);
                // A build is passed on to the newest job, so its news is too.
                let number = match event {
                    grade::Event::Building(_) => self.wanted.load(Ordering::SeqCst),
                    _ => self.number,
                };
                self.events
                    .send(Event::Work(number, News::Activity(step)))
                    .ok();
            }
            Ok(())
        };
        let result = match job {
            Job::Grade(index, answer) => self.grade(index, answer, &announce),
            Job::CheckAll => self.check_all(&announce),
            Job::Mistakes(index, answer) => {
                let lesson = &self.course.lessons[index];
                let found = mistakes::expose(self.course, lesson, &|event| self.go_on(event));
                let page = found.map_or_else(|fault| describe(&fault), |all| mistakes::page(&all));
                self.tell(News::Mistakes(page));
                return self.perform(Job::Extras(index, answer));
            }
            Job::Extras(index, answer) => self
                .extras(&self.course.lessons[index], &answer)
                .map_err(|fault| self.tell(News::Advice(describe(&fault))))
                .or(Ok(())),
        };
        if let Err(fault) = result {
            self.tell(News::Fault(describe(&fault)));
        }
    }

    fn go_on(&self, event: grade::Event) -> Result<()> {
        let wanted = self.wanted.load(Ordering::SeqCst);
        // The next job would only have to start the same build again.
        let serves_the_next = matches!(event, grade::Event::Building(_)) && wanted != NONE;
        ensure!(wanted == self.number || serves_the_next, "cancelled");
        Ok(())
    }

    fn tell(&self, news: News) {
        self.events.send(Event::Work(self.number, news)).ok();
    }

    fn tell_standing(&self, index: usize, standing: Standing) {
        let Standing {
            verdict,
            freshness,
            is_solution,
            ..
        } = standing;
        self.tell(News::Graded {
            index,
            verdict,
            freshness,
            is_solution,
        });
    }

    fn grade(&self, index: usize, answer: Vec<u8>, observer: Observer) -> Result<()> {
        let lesson = &self.course.lessons[index];
        // An editor's temporary file can vanish between listing the folder and reading it.
        let snapshot = Snapshot::holding(lesson, answer.clone())
            .or_else(|_| Snapshot::holding(lesson, answer))?;
        let standing = check::grade(
            &mut Progress::open(self.course, self.seed)?,
            &snapshot,
            observer,
        )?;
        self.tell_standing(index, standing);
        Ok(())
    }

    fn check_all(&self, observer: Observer) -> Result<()> {
        let mut progress = Progress::open(self.course, self.seed)?;
        for (index, lesson) in self.course.lessons.iter().enumerate() {
            let snapshot = Snapshot::take(lesson)?;
            let mut standing = progress.recall(&snapshot);
            if matches!(
                standing.freshness,
                Freshness::Stale | Freshness::NeverGraded
            ) {
                standing = check::grade(&mut progress, &snapshot, observer)?;
            }
            self.tell_standing(index, standing);
        }
        self.tell(News::CheckedAll);
        Ok(())
    }

    fn extras(&self, lesson: &Lesson, answer: &[u8]) -> Result<()> {
        let observer: Observer = &|event| self.go_on(event);
        let scratch = Scratch::claim(&self.course.build_folder()?.join("extras"))?;
        let grader = LessonGrader {
            lesson,
            sources: &Sources::read(lesson)?,
            dependencies: &Dependencies::prepare(self.course, observer)?,
            limits: self.course.limits,
            scratch: &scratch.path,
            observer,
            author: Author::User,
        };
        self.tell(News::Example(grader.run_example(answer)?));
        let advice = grader.advice(answer)?;
        self.tell(News::Advice(
            advice.unwrap_or_else(|| "It has nothing to add.".into()),
        ));
        Ok(())
    }
}

pub fn describe(fault: &anyhow::Error) -> String {
    text::printable(&format!("{fault:#}"))
}
