/**
 * Maps the domain's records to their Avro schemas, and reads the data of every released version.
 */
package io.fabwatch.schemas.avro;
