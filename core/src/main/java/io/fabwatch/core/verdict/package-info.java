/**
 * Decides what caused an incident. {@code IncidentAnalyzer} lists the verdicts on one job in the
 * order in which they are tried, and {@code OutageDetector} finds the causes that jobs share.
 */
package io.fabwatch.core.verdict;
