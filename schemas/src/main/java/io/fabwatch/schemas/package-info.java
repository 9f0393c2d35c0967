/** The failure that every decoder reports for a record that no retry will make readable. */
package io.fabwatch.schemas;
