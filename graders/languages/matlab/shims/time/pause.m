function pause(seconds)
  persistent is_off = false
  if nargin && ischar(seconds)
    is_off = strcmp(seconds, 'off');
  elseif nargin && isfinite(seconds)
    croupier_time(seconds);
  elseif ~is_off
    croupier_read_line('');
  end
end
