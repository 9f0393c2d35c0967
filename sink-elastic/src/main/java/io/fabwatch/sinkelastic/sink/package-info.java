/** Copies the output topics into Elasticsearch. */
package io.fabwatch.sinkelastic.sink;
