function varargout = msgbox(message, varargin)
  croupier_dialog('msgbox');
  lines = cellstr(string(message));
  croupier_show(sprintf('%s\n', lines{:}));
  varargout(1:nargout) = {croupier_handle()};
end
