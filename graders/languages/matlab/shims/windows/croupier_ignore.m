function varargout = croupier_ignore(~, varargin)
  varargout(1:nargout) = {croupier_handle()};
end
