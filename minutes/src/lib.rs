//! Reads meeting notes and finds the decisions and tasks in them, each with its quote.
