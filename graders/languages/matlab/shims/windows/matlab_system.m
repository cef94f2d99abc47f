function status = matlab_system(command)
  if ~any(strcmp(command, {'cls', 'clear'}))
    croupier_lacks('`system` runs another program');
  elseif nargout
    status = 0;
  end
end
