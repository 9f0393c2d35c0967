/** Incidents as metrics, for a site that alerts and draws its charts from Prometheus. */
package io.fabwatch.alerts.metrics;
