/**
 * What a rule and a finding are. Each rule is one file in a sub-package, with its check, message,
 * explanation and fix.
 */
@NullMarked
package dev.slurmloom.rules;

import org.jspecify.annotations.NullMarked;
