//! Finds the slot of a key's accumulator in a window.
//!
//! A hash map has the answer, but with tens of thousands of groups each look-up waits for memory.
//! So each window also gets a plain list of slots by key number, which is far smaller.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::Column;
use super::table::Group;
use crate::Window;

/// The lists are mostly gaps if each key is in few windows, so their total length has a limit.
const MOST_LISTED: usize = 1 << 20;
const MOST_LISTS: usize = 1 << 12;
const UNKNOWN: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Slots {
    by_group: HashMap<Group, usize, RandomState>,
    lists: HashMap<Window, Vec<u32>, RandomState>,
    listed: usize,
}

impl Slots {
    /// Replaces each element's key number with its group's place in `groups`, which gets the new ones.
    pub fn find(&mut self, keys: &mut [usize], windows: &Column<Window>, groups: &mut Vec<Group>) {
        // A table that came out of a shuffle has groups, but has not needed to look any up.
        if self.by_group.is_empty() {
            self.by_group.extend(groups.iter().copied().zip(0..));
        }
        let mut position = 0;
        while position < keys.len() {
            let window = windows.at(position);
            let mut list = match self.lists.len() < MOST_LISTS {
                true => Some(self.lists.entry(window).or_default()),
                false => self.lists.get_mut(&window),
            };
            while position < keys.len() && windows.at(position) == window {
                let key = keys[position];
                keys[position] = match list.as_ref().and_then(|list| list.get(key)) {
                    Some(&slot) if slot != UNKNOWN => slot as usize,
                    _ => {
                        let group = Group { key, window };
                        let slot = *self.by_group.entry(group).or_insert(groups.len());
                        if slot == groups.len() {
                            groups.push(group);
                        }
                        if let Some(list) = &mut list {
                            remember(list, key, slot, &mut self.listed);
                        }
                        slot
                    }
                };
                position += 1;
            }
        }
    }
}

fn remember(list: &mut Vec<u32>, key: usize, slot: usize, listed: &mut usize) {
    let missing = (key + 1).saturating_sub(list.len());
    if *listed + missing <= MOST_LISTED {
        *listed += missing;
        list.resize(list.len() + missing, UNKNOWN);
        list[key] = u32::try_from(slot).unwrap_or(UNKNOWN);
    }
}
