//! Matches the submissions to the people on a roster.

use super::intake::Student;
use crate::formats::class::Roster;
use std::collections::{HashMap, HashSet};

pub struct Enrolment {
    /// For each person on the roster, the index of their student.
    pub students: Vec<usize>,
    /// The submissions that are nobody's, each with the reason.
    pub unmatched: Vec<(usize, &'static str)>,
}

/// Adds a student for each person who sent nothing.
pub fn enrol(roster: &Roster, students: &mut Vec<Student>) -> Enrolment {
    let people = roster.people();
    let (mut by_id, mut by_alias) = (HashMap::new(), HashMap::<_, Vec<usize>>::new());
    for (index, person) in people.iter().enumerate() {
        by_id.extend(person.id.as_ref().map(|id| (id, vec![index])));
        let aliases: HashSet<_> = person.aliases.iter().map(|each| simplified(each)).collect();
        for alias in aliases.into_iter().filter(|alias| !alias.is_empty()) {
            by_alias.entry(alias).or_default().push(index);
        }
    }

    let mut claims = vec![Vec::new(); people.len()];
    let mut unmatched = Vec::new();
    for (index, student) in students.iter().enumerate() {
        let found = match &student.account {
            // A namesake must not get the mark of somebody who has left the course.
            Some((platform, id)) if *platform == roster.platform() && !by_id.is_empty() => {
                by_id.get(id)
            }
            _ => by_alias.get(&simplified(&student.plain_name)),
        };
        match found.map(Vec::as_slice) {
            Some(&[person]) => claims[person].push(index),
            Some(_) => unmatched.push((index, "Several people on the roster have this name.")),
            None => unmatched.push((index, "Nobody on the roster has this name or id.")),
        }
    }

    let mut names: HashSet<_> = students.iter().map(|each| each.name.clone()).collect();
    let mut matched = Vec::new();
    for (person, claims) in people.iter().zip(claims) {
        let index = if let [index] = claims[..] {
            index
        } else {
            let why = "Another submission matches the same person on the roster.";
            unmatched.extend(claims.iter().map(|&index| (index, why)));
            let mut name = match &person.id {
                Some(id) => format!("{}_{id}", person.name),
                None => person.name.clone(),
            };
            while !names.insert(name.clone()) {
                name.push('_');
            }
            students.push(Student::absent(name));
            students.len() - 1
        };
        students[index].full_name = Some(person.name.clone());
        students[index].is_late |= person.is_late;
        matched.push(index);
    }
    unmatched.sort();
    Enrolment {
        students: matched,
        unmatched,
    }
}

/// Platforms drop spaces and punctuation from the names of files.
fn simplified(name: &str) -> String {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
