//! The plans of the guide, week by week.

use tempfile::tempdir;
use whittle_grader::Course;

use crate::{checkout, instructor, read};

fn guide() -> String {
    read(checkout().join("book/src/instructors.md"))
}

/// Each table under `## Plans`, with its heading, and three of its columns for each week.
fn plans(guide: &str) -> Vec<(&str, Vec<[&str; 3]>)> {
    let section = guide.split("\n## ").find(|section| section.starts_with("Plans")).unwrap();
    let plans = section.split("\n### ").skip(1).map(|plan| {
        let rows = plan.lines().filter(|line| line.starts_with('|'));
        let rows: Vec<Vec<&str>> =
            rows.map(|row| row.split('|').map(str::trim).collect()).collect();
        let column = |name| rows[0].iter().position(|&it| it == name).expect(name);
        let columns = ["exercises", "release first", "hours"].map(column);
        (
            plan.lines().next().unwrap(),
            rows[2..].iter().map(|row| columns.map(|it| row[it])).collect(),
        )
    });
    plans.collect()
}

fn names(cell: &str) -> Vec<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

fn hand_out(plan: &str, weeks: &[[&str; 3]]) {
    let (folder, mut assigned, mut last) = (tempdir().unwrap(), Vec::new(), Vec::new());
    for (week, &[exercises, given, _]) in (1..).zip(weeks) {
        let (new, released) = (names(exercises).join(","), [last, names(given)].concat());
        let mut options = format!("--no-book --exercises {new}");
        if given == "all the others" {
            options += &format!(" --release all --withhold {new}");
        } else {
            options += if week == 1 { " --withhold all" } else { "" };
            options.extend(released.iter().map(|name| format!(" --release {name}")));
        }
        instructor("handout", folder.path(), &options).assert().success();

        last = names(exercises);
        assigned.extend(last.clone());
        assigned.sort_unstable();
        let handout = Course::at(folder.path()).unwrap();
        assert_eq!(handout.names().unwrap(), assigned, "{plan}, week {week}");
        for name in &last {
            assert!(handout.handout().withholds(name), "{plan}: `{name}` comes with its solution");
        }
    }
}

#[test]
#[ignore = "needs git"]
fn each_week_hands_out_just_what_it_assigns() {
    let guide = guide();
    let plans = plans(&guide);
    assert!(plans.len() >= 2);
    std::thread::scope(|scope| {
        for (plan, weeks) in &plans {
            scope.spawn(move || hand_out(plan, weeks));
        }
    });
}

#[test]
fn the_plans_agree_with_the_exercises() {
    let mut count = 0;
    for (plan, weeks) in plans(&guide()) {
        let mut done = Vec::new();
        for [exercises, _, hours] in weeks {
            let mut sum = 0.0;
            for name in names(exercises) {
                let manifest = read(checkout().join(format!("exercises/{name}/exercise.toml")));
                let value = |key| manifest.lines().find_map(|line| line.strip_prefix(key));
                sum += value("hours = ").unwrap().parse::<f64>().unwrap();
                let mut needed =
                    value("prerequisites = ").unwrap_or("").split('"').skip(1).step_by(2);
                assert!(needed.all(|it| done.contains(&it)), "{plan}: `{name}` comes too early");
                done.push(name);
            }
            assert_eq!(Ok(sum), hours.parse(), "{plan}: {exercises}");
            count += 1;
        }
    }
    assert!(count >= 20);
}
