/** Reads the job records of Slurm and PBS, and polls {@code sacct}. */
package io.fabwatch.ingest.jobs;
