//! The editor of a file's filters and splits. It works on a draft, since each reading of a large file takes seconds.

use leptos::prelude::*;

use crate::{
    app::{
        state::state,
        turns,
        widgets::{Look, button, choices, field, remove_button, row, select, text_input},
    },
    formats::{Column, ColumnUse, Filter, ReadOptions, Subset},
    model::text,
    study::FileId,
};

/// The options that this editor is about.
#[derive(Clone, Default, PartialEq)]
struct Draft {
    filters: Vec<Filter>,
    subsets: Vec<Subset>,
    split_by: Option<String>,
    split_flags: Option<bool>,
}

impl Draft {
    fn of(options: &ReadOptions) -> Self {
        let ReadOptions { filters, subsets, split_by, split_flags, .. } = options.clone();
        Self { filters, subsets, split_by, split_flags }
    }

    /// Leaves out what is unfinished, and names unnamed datasets after their values.
    fn apply(mut self, options: &mut ReadOptions) {
        self.filters.retain(|filter| !filter.values.is_empty());
        for subset in &mut self.subsets {
            subset.filters.retain(|filter| !filter.values.is_empty());
            if subset.name.trim().is_empty() {
                subset.name = subset.filters.iter().map(describe).collect::<Vec<_>>().join(", ");
            }
        }
        self.subsets.retain(|subset| !subset.filters.is_empty());
        (options.filters, options.subsets) = (self.filters, self.subsets);
        (options.split_by, options.split_flags) = (self.split_by, self.split_flags);
    }

    /// The filters of one dataset, or of the whole file.
    fn filters(&mut self, subset: Option<usize>) -> &mut Vec<Filter> {
        match subset {
            Some(index) => &mut self.subsets[index].filters,
            None => &mut self.filters,
        }
    }
}

fn describe(filter: &Filter) -> String {
    format!("{}{}", if filter.exclude { "not " } else { "" }, filter.values.join(" + "))
}

#[derive(Clone, Copy)]
struct Editor {
    draft: RwSignal<Draft>,
    columns: Memo<Vec<Column>>,
}

pub fn editor(id: FileId, options: Memo<ReadOptions>, columns: Memo<Vec<Column>>) -> AnyView {
    let applied = Memo::new(move |_| Draft::of(&options.read()));
    let own = Editor { draft: RwSignal::new(applied.get_untracked()), columns };
    Effect::new(move || own.draft.set(applied.get()));
    let apply = move |_| state().edit_options(id, |options| own.draft.get_untracked().apply(options));
    let subsets = move || own.draft.read().subsets.iter().cloned().enumerate().collect();
    view! {
        <div class="subsets">
            <h4>"Keep only the rows where"</h4>
            {move || own.conditions(None, &own.draft.read().filters)}
            <h4>"Split into datasets"</h4>
            {move || own.splits()}
            {turns::list(subsets, 1, move |(index, subset)| own.subset(index, &subset))}
            <div class="buttons">
                {button("Add a dataset by its conditions", Look::Plain, move || own.add_subset())}
                <button type="button" class="primary" disabled=move || *own.draft.read() == *applied.read() on:click=apply>"Apply"</button>
            </div>
        </div>
    }
    .into_any()
}

impl Editor {
    fn new_filter(self) -> Filter {
        let columns = self.columns.read_untracked();
        let likely = columns.iter().find(|column| column.used_as == ColumnUse::Publication);
        let column = likely.or(columns.iter().find(|column| !column.values.is_empty())).or(columns.first());
        Filter { column: column.map(|column| column.name.clone()).unwrap_or_default(), ..Filter::default() }
    }

    fn add_subset(self) {
        self.draft.update(|draft| {
            draft.subsets.push(Subset { name: String::new(), filters: vec![self.new_filter()] });
            draft.split_by = None;
        });
    }

    fn splits(self) -> AnyView {
        let (draft, columns) = (self.draft.read(), self.columns.read());
        let tallied = choices(
            Some("no column"),
            columns.iter().filter(|column| column.values.len() > 1).map(|column| &column.name),
        );
        let label = "One for each value of";
        let by_value = select(label, tallied, draft.split_by.as_deref().unwrap_or(""), move |column| {
            self.draft.update(|draft| {
                (draft.split_by, draft.subsets) = (Some(column).filter(|name| !name.is_empty()), Vec::new())
            });
        });
        let by_flags = columns.iter().any(|column| column.used_as == ColumnUse::Flag).then(|| {
            let label = "One for each yes-or-no column";
            let answers = [("", "as the file suggests"), ("true", "yes"), ("false", "no")]
                .map(|(value, label)| (value.into(), label.into()));
            let now = draft.split_flags.map_or(String::new(), |is_on| is_on.to_string());
            field(
                label,
                select(label, answers.into(), &now, move |answer| self.draft.write().split_flags = answer.parse().ok()),
            )
        });
        row("controls", [field(label, by_value)].into_iter().chain(by_flags).collect())
    }

    fn subset(self, index: usize, subset: &Subset) -> AnyView {
        let title = format!("Dataset {}", index + 1);
        let name = text_input(&format!("Name of {}", title.to_lowercase()), &subset.name, "name", move |name| {
            self.draft.write().subsets[index].name = name
        });
        let remove = remove_button(format!("Remove {}", title.to_lowercase()), move || {
            drop(self.draft.write().subsets.remove(index))
        });
        view! {
            <div class="subset" role="group" aria-label=title>
                <div class="condition">{name}"holds the rows where"{remove}</div>
                {self.conditions(Some(index), &subset.filters)}
            </div>
        }
        .into_any()
    }

    fn conditions(self, subset: Option<usize>, filters: &[Filter]) -> AnyView {
        let lines: Vec<AnyView> =
            filters.iter().enumerate().map(|(index, filter)| self.condition(subset, index, filter)).collect();
        let add = move || self.draft.write().filters(subset).push(self.new_filter());
        (lines, button("Add a condition", Look::Quiet, add)).into_any()
    }

    fn condition(self, subset: Option<usize>, index: usize, filter: &Filter) -> AnyView {
        let change = move |change: &dyn Fn(&mut Filter)| change(&mut self.draft.write().filters(subset)[index]);
        let add = move |value: String| {
            change(&|filter| {
                if !value.trim().is_empty() && !filter.values.contains(&value) {
                    filter.values.push(value.trim().to_owned());
                }
            });
        };
        let columns = self.columns.read();
        let column =
            select("Column", choices(None, columns.iter().map(|column| &column.name)), &filter.column, move |name| {
                change(&|filter| (filter.column, filter.values) = (name.clone(), Vec::new()));
            });
        let sense = select(
            "Comparison",
            choices(None, ["is", "is not"]),
            if filter.exclude { "is not" } else { "is" },
            move |sense| {
                change(&|filter| filter.exclude = sense != "is");
            },
        );
        let chip = |(place, value): (usize, &String)| {
            let remove =
                remove_button(format!("Remove {value}"), move || change(&|filter| drop(filter.values.remove(place))));
            view! { <span class="chip">{value.clone()}{remove}</span> }
        };
        let tally = columns.iter().find(|column| column.name == filter.column).map_or(&[][..], |column| &column.values);
        let common = (!tally.is_empty()).then(|| {
            let prompt = (String::new(), if filter.values.is_empty() { "choose a value…" } else { "or…" }.to_owned());
            let labelled =
                tally.iter().map(|(value, rows)| (value.clone(), format!("{value} ({})", text::counted(*rows, "row"))));
            select("Value", [prompt].into_iter().chain(labelled).collect(), "", add)
        });
        let remove = remove_button("Remove the condition".to_owned(), move || {
            drop(self.draft.write().filters(subset).remove(index))
        });
        view! {
            <div class="condition">
                {column}{sense}{filter.values.iter().enumerate().map(chip).collect_view()}{common}
                {text_input("Typed value", "", "type a value", add)}{remove}
            </div>
        }
        .into_any()
    }
}
