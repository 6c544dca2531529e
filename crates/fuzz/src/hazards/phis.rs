//! Lets a template choose its edges freely: its phis list every block that might lead to them.

/// `text`, with one entry in each phi for each edge that is there.
pub(super) fn fit_to_edges(text: &str) -> String {
    text.split("define ").map(fit_function).collect::<Vec<_>>().join("define ")
}

fn fit_function(text: &str) -> String {
    let (mut edges, mut phi_blocks, mut block, mut previous) = (Vec::new(), Vec::new(), "", "");
    for word in text.split_ascii_whitespace() {
        if previous == "label" {
            edges.push((block, word.trim_matches(['%', ',', ']'])));
        } else if word == "phi" {
            phi_blocks.push(block);
        }
        (block, previous) = (word.strip_suffix(':').unwrap_or(block), word);
    }

    let mut pieces = text.split(" phi ");
    let mut fitted = pieces.next().unwrap_or_default().to_string();
    for (piece, block) in pieces.zip(phi_blocks) {
        // The list ends at the first `]` that no comma follows.
        let last = piece.match_indices(']').find(|(at, _)| !piece[at + 1..].starts_with(','));
        let (list, rest) = piece.split_at(last.expect("a phi has entries").0 + 1);
        let (ty, entries) = list.split_once('[').expect("a phi has entries");
        let entry = |&(from, _): &(&str, &str)| {
            let entry = entries.split('[').find(|it| it.contains(&format!(", %{from}]")));
            let entry = entry.unwrap_or_else(|| panic!("no entry for %{from} in `phi {list}`"));
            format!("[{}", entry.trim_end_matches([',', ' ']))
        };
        let entries: Vec<String> = edges.iter().filter(|edge| edge.1 == block).map(entry).collect();
        fitted += &match entries.is_empty() {
            true => format!(" freeze {ty} poison{rest}"),
            false => format!(" phi {ty} {}{rest}", entries.join(", ")),
        };
    }
    fitted
}
