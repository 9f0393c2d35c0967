/**
 * Feeds the pager from Kafka, saves its pages, and sends them to Alertmanager, webhooks and chats.
 */
package io.fabwatch.alerts.delivery;
