//! Prints figures as a Markdown table, a row as soon as it is measured.

use anyhow::Result;

/// A column, by its heading.
#[derive(Clone, Copy)]
pub enum Column {
    Seconds(&'static str),
    Count(&'static str),
    /// The last row has the geometric mean of these.
    Ratio(&'static str),
}

/// Prints a row for each name, and says whether none failed. A failure does not stop the others,
/// but there is then no mean: it could not be compared with that of another run.
pub fn table(
    title: &str,
    columns: &[Column],
    names: &[String],
    measure: impl Fn(&str) -> Result<Vec<f64>>,
) -> bool {
    let print = |name: &str, cell: &dyn Fn(usize, Column) -> String| {
        let cells = columns.iter().enumerate().map(|(index, &column)| {
            format!(" {:>1$} |", cell(index, column), column.heading().len().max(6))
        });
        println!("| {name:14} |{}", cells.collect::<String>());
    };
    println!("\n{title}\n");
    print("", &|_, column| column.heading().into());
    print("---", &|_, _| "---:".into());
    let mut rows = Vec::new();
    for name in names {
        match measure(name) {
            Ok(row) => {
                print(name, &|index, column| column.show(row[index]));
                rows.push(row);
            }
            Err(error) => {
                print(name, &|_, _| "failed".into());
                eprintln!("error: {error:#}");
            }
        }
    }
    let complete = rows.len() == names.len();
    if complete && rows.len() > 1 {
        print("geometric mean", &|index, column| match column {
            Column::Ratio(_) => column.show(geometric_mean(rows.iter().map(|row| row[index]))),
            _ => String::new(),
        });
    }
    complete
}

impl Column {
    fn heading(self) -> &'static str {
        let (Column::Seconds(heading) | Column::Count(heading) | Column::Ratio(heading)) = self;
        heading
    }

    fn show(self, figure: f64) -> String {
        match self {
            Column::Seconds(_) => format!("{figure:.3}"),
            Column::Count(_) => format!("{figure:.1}"),
            Column::Ratio(_) => format!("{figure:.2}"),
        }
    }
}

fn geometric_mean(ratios: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = ratios.len() as f64;
    (ratios.map(f64::ln).sum::<f64>() / count).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twice_as_slow_cancels_twice_as_fast() {
        assert!((geometric_mean([2.0, 0.5, 27.0].into_iter()) - 3.0).abs() < 1e-12);
    }

    #[test]
    fn one_failure_fails_the_table() {
        let holds = |names: [&str; 2]| {
            table("", &[Column::Ratio("")], &names.map(String::from), |n| Ok(vec![n.parse()?]))
        };
        assert!(holds(["1", "2"]));
        assert!(!holds(["x", "2"]));
    }
}
