function status = matlab_fclose(stream)
  % Closing all would close the grader's pipes too.
  streams = stream;
  if ~isnumeric(stream)
    streams = croupier_streams();
  end
  arrayfun(@fclose, streams);
  if nargout
    status = 0;
  end
end
