//! The dates of a daily, and what each weekday is to have.

use egui::{TextEdit, Ui};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::files::{Bank, read_date};
use crate::recipe::{self, Calendar, Defaults, USUAL_WEEK, Week};
use crate::studio::widgets::{complain, field, hint, line, section};
use crate::text::words;

pub struct CalendarEditor {
    first: String,
    last: String,
    /// From Monday: whether the day has a puzzle, and its line of recipe.
    days: [(bool, String); 7],
    defaults: Defaults,
    /// What all that comes to.
    pub calendar: Result<Calendar, String>,
}

impl Default for CalendarEditor {
    fn default() -> Self {
        Self::new(None, None, Defaults::for_readers())
    }
}

impl CalendarEditor {
    /// For the month after this bank's last date.
    pub fn after(bank: &Bank) -> Self {
        let week = Week::parse(&recipe::for_next_volume(bank), &Defaults::default()).ok();
        Self::new(recipe::day_after(bank), week, Defaults::default())
    }

    /// With no first date, it is for the coming month.
    fn new(first: Option<Date>, week: Option<Week>, defaults: Defaults) -> Self {
        let this_month =
            || Timestamp::now().to_zoned_datetime(TimeZone::UTC).date().first_of_month();
        let first = first.unwrap_or_else(|| this_month().saturating_add(1.month()));
        // A month that ends on a day with no puzzle leaves that day before the next month's first.
        let last = first.saturating_add(6.days()).last_of_month();
        let usual = || Week::parse(USUAL_WEEK, &defaults).expect("it is a week");
        let days = week.unwrap_or_else(usual).0.map(|line| match line {
            Some(line) => (true, line.description()),
            None => (false, "expert 7x7 calcudoku".into()),
        });
        let (first, last) = (first.to_string(), last.to_string());
        let mut editor = Self { first, last, days, defaults, calendar: Err(String::new()) };
        editor.calendar = editor.read();
        editor
    }

    fn read(&self) -> Result<Calendar, String> {
        let mut week = Week::default();
        for (day, (_, text)) in self.days.iter().enumerate().filter(|(_, (is_on, _))| *is_on) {
            let line = Week::line(text, &self.defaults);
            week.0[day] = Some(line.map_err(|why| format!("{}: {why}", Week::DAYS[day]))?);
        }
        let calendar = Calendar::new(week, read_date(&self.first)?, read_date(&self.last)?)?;
        recipe::total(&calendar.lines()).map_err(|why| why.to_string())?;
        Ok(calendar)
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        section(ui, "Dates");
        let mut has_changed = line(ui, "From", &mut self.first, "2027-03-01").changed();
        has_changed |= line(ui, "To", &mut self.last, "2027-03-31").changed();
        section(ui, "The week");
        for (name, (is_on, text)) in Week::DAYS.into_iter().zip(&mut self.days) {
            field(ui, name, |ui, label| {
                let tick = ui.checkbox(is_on, "").accessible_name(format!("A puzzle on {name}"));
                let edit = TextEdit::singleline(text).desired_width(f32::INFINITY);
                has_changed |=
                    tick.changed() | ui.add_enabled(*is_on, edit).labelled_by(label).changed();
            });
        }
        if has_changed {
            self.calendar = self.read();
        }
        match &self.calendar {
            Ok(calendar) => {
                let total = calendar.lines().iter().map(|line| line.count).sum();
                hint(ui, format!("{} in all.", words::count(total, "puzzle")));
            }
            Err(fault) => complain(ui, fault),
        }
    }
}
