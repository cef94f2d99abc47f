function handle = subsasgn(~, ~, ~)
  handle = croupier_handle();
end
