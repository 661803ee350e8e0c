<!-- For docker-compose.yml. By default ClickHouse keeps its own log tables for ever, and logs every statement. -->
<clickhouse>
  <logger>
    <level>warning</level>
    <size>50M</size>
    <count>2</count>
  </logger>
  <aggregated_zookeeper_log remove="1"/>
  <asynchronous_insert_log remove="1"/>
  <asynchronous_metric_log remove="1"/>
  <background_schedule_pool_log remove="1"/>
  <backup_log remove="1"/>
  <blob_storage_log remove="1"/>
  <error_log remove="1"/>
  <metric_log remove="1"/>
  <opentelemetry_span_log remove="1"/>
  <part_log remove="1"/>
  <processors_profile_log remove="1"/>
  <query_log remove="1"/>
  <query_metric_log remove="1"/>
  <query_thread_log remove="1"/>
  <query_views_log remove="1"/>
  <text_log remove="1"/>
  <trace_log remove="1"/>
  <zookeeper_connection_log remove="1"/>
</clickhouse>
