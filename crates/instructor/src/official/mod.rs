//! Official grading, of code that cannot be trusted.
//!
//! Only a submission's answer is taken. It is compiled in an empty folder against a [`Kit`], and
//! both the compiler and the pass run under a [`Confinement`]. The pass hands back text, which is
//! interpreted and never run as a binary. Each verdict is reached in a process of its own, so that
//! nothing that a pass hands back can stop the grading of another.

mod build;
pub mod bundle;
mod confinement;
mod kit;
mod search;
mod submission;

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use clap::Args;
use whittle_grader::answer::Answer;
use whittle_grader::child::{self, Streams};
use whittle_grader::official::{Confined, no_score, score};
use whittle_grader::rules::Rejection;
use whittle_grader::{Course, Outcome, Score};

pub use confinement::{Confine, Confinement};
pub use kit::Kit;
pub use search::Search;
pub use submission::Submission;

/// How long a [`Job`] may go on after its time is up, to report what has passed.
const GRACE: Duration = Duration::from_secs(10);

/// Grades submissions.
pub struct Grader<'a> {
    course: &'a Course,
    kit: &'a Kit,
    confinement: Confinement,
    explain: bool,
    /// An answer that many hand in, such as an untouched stub, is graded once.
    verdicts: Mutex<HashMap<(String, Answer), Shared>>,
}

type Verdict = Result<Score, Rejection>;
type Shared = Arc<OnceLock<Verdict>>;

impl<'a> Grader<'a> {
    /// If it is to `explain`, it reports on failures, which takes longer than counting them.
    pub fn new(course: &'a Course, kit: &'a Kit, confinement: Confinement, explain: bool) -> Self {
        Grader { course, kit, confinement, explain, verdicts: Mutex::default() }
    }

    /// Whatever the submission does, it gets a score. An error is a fault in the course.
    pub fn grade(&self, submission: &Submission, name: &str, time: Duration) -> Result<Score> {
        let search = Search::new(self.course, name, self.kit.exercises.len() == 1)?;
        let verdict = search.answer(submission).and_then(|answer| {
            let mut verdicts = self.verdicts.lock().expect("nothing panics with this lock");
            let shared = verdicts.entry((name.to_string(), answer.clone())).or_default().clone();
            drop(verdicts);
            let judge = || {
                self.start_job(&answer, name, time).unwrap_or_else(|error| {
                    Err((Outcome::Error, format!("The grader reached no verdict: {error}.\n")))
                })
            };
            shared.get_or_init(judge).clone()
        });
        verdict.or_else(|(status, output)| no_score(self.course, name, status, output))
    }

    fn start_job(&self, answer: &Answer, name: &str, time: Duration) -> Result<Verdict> {
        let scratch = tempfile::tempdir_in(self.kit.scratch())?;
        answer.lay_out(name, self.course, scratch.path())?;

        let mut job = Command::new(self.kit.helper());
        job.args(["judge", name, &self.confinement.name(), &time.as_millis().to_string()]);
        job.arg(&self.kit.root).arg(scratch.path()).args(self.explain.then_some("--explain"));
        // Submissions run side by side, and a pass must not wait for a core while its time runs.
        job.current_dir(self.course.path("")).env("RAYON_NUM_THREADS", "1");
        // Its standard error is dropped, since a crash might quote a hidden test.
        let finished = child::run(job, Streams::Stdout, time + GRACE)?;
        serde_json::from_slice(&finished.output)
            .map_err(|_| anyhow!("it crashed or ran out of time on what the pass gave"))
    }
}

/// The grading of one exercise of one submission, whose files are laid out in `scratch`.
#[derive(Args)]
pub struct Job {
    exercise: String,
    confinement: Confinement,
    milliseconds: u64,
    kit: PathBuf,
    scratch: PathBuf,
    #[arg(long)]
    explain: bool,
}

impl Job {
    /// Prints a [`Verdict`] as JSON.
    pub fn run(&self, course: &Course) -> Result<()> {
        colored::control::set_override(false);
        let verdict = self.verdict(course).unwrap_or_else(|error| {
            Err((Outcome::Error, format!("The grader reached no verdict: {error:#}\n")))
        });
        Ok(serde_json::to_writer(std::io::stdout().lock(), &verdict)?)
    }

    fn verdict(&self, course: &Course) -> Result<Verdict> {
        let Job { exercise, confinement, scratch, .. } = self;
        let deadline = Instant::now() + Duration::from_millis(self.milliseconds);
        let kit = Kit::open(&self.kit)?;
        let program = match build::build(&kit, *confinement, scratch, exercise, deadline)? {
            Ok(program) => program,
            Err(rejection) => return Ok(Err(rejection)),
        };
        let (reference, secrets, confinement) =
            (kit.reference(), kit.secrets.clone(), *confinement);
        let launch = Box::new(move |folder: &_| confinement.pass(&kit, &program, folder));
        let runners = (&*reference, Confined { launch, deadline });
        score(course, exercise, runners, &secrets, self.explain).map(Ok)
    }
}
