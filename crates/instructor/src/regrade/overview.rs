//! The class at a glance, as one page. It names nobody, so that it can be shown in a lecture.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use html_escape::encode_text;
use whittle_grader::terminal::counted;
use whittle_grader::{Catch, Outcome, Score};

/// `rows` has the scores of each student, all for the same exercises.
pub fn page(rows: &[Vec<Score>]) -> String {
    let mut page = include_str!("../../template/overview.html").to_string();
    for exercise in 0..rows.first().map_or(0, Vec::len) {
        page += &section(&rows.iter().map(|row| &row[exercise]).collect::<Vec<_>>());
    }
    page
}

fn section(scores: &[&Score]) -> String {
    let mut statuses: BTreeMap<String, usize> = BTreeMap::new();
    for score in scores {
        *statuses.entry(score.status.to_string()).or_default() += 1;
    }
    let statuses: Vec<String> =
        statuses.iter().map(|(it, count)| format!("{it}: {count}")).collect();
    let run: Vec<&Score> = scores.iter().copied().filter(|it| it.was_run()).collect();
    let heading = format!(
        "<h2>{}</h2>\n<p>{} ({}).",
        encode_text(&scores[0].exercise),
        counted(scores.len(), "student"),
        statuses.join(", ")
    );
    if run.is_empty() {
        return heading + "</p>\n";
    }
    let mut points: Vec<u64> = run.iter().map(|score| score.points).collect();
    points.sort_unstable();
    let median = (points[(run.len() - 1) / 2] + points[run.len() / 2]) as f64 / 2.0;
    format!(
        "{heading} What follows is of the {} whose tests were run. Their median is {median} of {}.</p>\n\
         <div class=pair>\n<div class=marks><h3>Marks</h3>\n{}</div>\n\
         <div><h3>Who passed each step</h3>\n{}</div>\n</div>\n{}",
        run.len(),
        run[0].max_points,
        marks(&points, run[0].max_points),
        steps(&run),
        tests(&run)
    )
}

/// A bar for full marks, and one for each tenth below.
fn marks(points: &[u64], most: u64) -> String {
    let tenth = |tenth: u64| {
        let count = points.iter().filter(|&&it| it * 10 / most.max(1) == tenth).count();
        let label = if tenth == 10 {
            "100%".into()
        } else {
            format!("{}–{}%", tenth * 10, tenth * 10 + 9)
        };
        bar(&label, count, points.len())
    };
    (0..=10).rev().map(tenth).collect()
}

fn steps(run: &[&Score]) -> String {
    let step = |index: usize| {
        let passed = run.iter().filter(|it| it.steps[index].status == Outcome::Passed).count();
        bar(&format!("{}. {}", index + 1, run[0].steps[index].title), passed, run.len())
    };
    (0..run[0].steps.len()).map(step).collect()
}

/// The tests that failed, those that caught the most students first.
fn tests(run: &[&Score]) -> String {
    let mut caught: BTreeMap<&str, Vec<&Catch>> = BTreeMap::new();
    for catch in run.iter().flat_map(|score| &score.steps).flat_map(|step| &step.catches) {
        caught.entry(&catch.test).or_default().push(catch);
    }
    let mut caught = Vec::from_iter(caught);
    caught.sort_by_key(|(_, catches)| Reverse(catches.len()));

    let mut html = String::from("<h3>The tests that caught most students</h3>\n");
    html += match caught.is_empty() {
        true => "<p>No test failed, but for steps that are not written yet.</p>\n",
        false => {
            "<p>Open one for its commonest failure. A <code>todo!</code> is not counted.</p>\n"
        }
    };
    for (rank, (test, catches)) in caught.iter().enumerate() {
        let alike = |one: &Catch| catches.iter().filter(|it| it.headline == one.headline).count();
        let example = catches.iter().min_by_key(|it| (Reverse(alike(it)), it.report.len()));
        html += &format!(
            "<details{}><summary>{}</summary><pre>{}</pre></details>\n",
            if rank == 0 { " open" } else { "" },
            bar(test, catches.len(), run.len()),
            encode_text(example.map_or("", |it| it.report.trim_end()))
        );
    }
    html
}

fn bar(label: &str, count: usize, total: usize) -> String {
    let (label, percent) = (encode_text(label), (count * 100 + total / 2) / total);
    format!(
        "<span class=row><span>{label}</span><span class=bar><i style=\"width:{percent}%\"></i></span>\
         <span>{count} of {total}</span></span>\n"
    )
}
