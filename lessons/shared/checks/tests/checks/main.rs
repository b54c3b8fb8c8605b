//! One test program with a module for each topic, because each program is linked on its own.

mod comparing;
mod costs;
mod drawing;
mod effort;
mod katas;
mod laws;
mod layout;
mod plain_cargo_test;
mod streams;
mod task;
mod temp_folder;
