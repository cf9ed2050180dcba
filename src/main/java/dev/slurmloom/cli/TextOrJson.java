package dev.slurmloom.cli;

/** The values of --format, for a command that has no other. */
enum TextOrJson {
  TEXT,
  JSON
}
