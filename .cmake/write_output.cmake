# Runs the list COMMAND, and keeps what it prints as OUTPUT.
execute_process(COMMAND ${COMMAND} OUTPUT_FILE ${OUTPUT} COMMAND_ERROR_IS_FATAL ANY)
