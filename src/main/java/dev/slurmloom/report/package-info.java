/** Results as text, JSON, SARIF, Markdown, HTML and pictures. */
@NullMarked
package dev.slurmloom.report;

import org.jspecify.annotations.NullMarked;
