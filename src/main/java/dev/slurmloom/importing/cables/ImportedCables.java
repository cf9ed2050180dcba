package dev.slurmloom.importing.cables;

import dev.slurmloom.network.Cabling;
import java.util.List;

/**
 * The cables of some foreign files, under the names that the files use, but for Slurm's nodes.
 *
 * @param notices what was left out or assumed, in sentences
 */
public record ImportedCables(Cabling cabling, CableCoverage coverage, List<String> notices) {}
