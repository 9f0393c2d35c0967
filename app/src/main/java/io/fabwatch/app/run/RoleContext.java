package io.fabwatch.app.run;

import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.TopicAdmin;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.micrometer.core.instrument.MeterRegistry;

/** What the roles of one process have in common. */
record RoleContext(
    Lifecycle lifecycle,
    KafkaConnection connection,
    TopicAdmin topics,
    ElasticClient elastic,
    Indices indices,
    MeterRegistry meters,
    Readiness readiness) {}
