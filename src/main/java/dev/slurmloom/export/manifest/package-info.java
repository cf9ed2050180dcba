/** What an export holds and which host needs what, and the files that say so. */
@NullMarked
package dev.slurmloom.export.manifest;

import org.jspecify.annotations.NullMarked;
