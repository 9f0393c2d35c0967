/**
 * Requests to Elasticsearch, the names and templates of the indices, and the form of each document.
 */
package io.fabwatch.sinkelastic.client;
