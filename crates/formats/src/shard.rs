//! The file that holds one part of a job.
