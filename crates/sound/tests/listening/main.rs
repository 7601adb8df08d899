//! What is heard when, what it is made of, and what comes out of the mixer.

mod ambience;
mod company;
mod happenings;
mod measure;
mod mixing;
mod moving;
mod stage;
mod takes;
